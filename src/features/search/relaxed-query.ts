// When few pages or none have every word: the best of those that have some, in any form.

import { sum } from "d3-array";
import { eng as functionWords } from "stopword";
import { MIN_COMMON_PAGES } from "../../core/text/max-doc-freq.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { openIndex } from "../../storage/index/reader.ts";
import { matchWord } from "./matching.ts";
import type { Query, QueryTerm } from "./query.ts";
import { executeQuery, type SearchResult } from "./searcher.ts";
import { collectTopPages } from "./top-k.ts";

interface PartialMatch {
  page: Page;
  /** The words that it lacks, as typed. */
  missing: string[];
}

const MIN_RESULT_COUNT = 10;
/** Without one of these, "fermented" is the start of "fermenting" and "fermentation". */
const DERIVING_ENDING = /(?<=.{4})(ations?|ions?|ing|ed|ally|al|ly|ive|ment|iti|ic|e)$/;
const MIN_ROOT_LENGTH = 4;

/** The query with each word open to others of its root. */
export function relaxQuery(query: Query): Query {
  const loosen = (word: QueryTerm): QueryTerm =>
    word.term.length < MIN_ROOT_LENGTH
      ? word
      : { ...word, prefix: word.term.replace(DERIVING_ENDING, "") };
  return { ...query, words: query.words.map(loosen) };
}

export async function findPartialMatches(
  tx: Transaction,
  query: Query,
  { pages, incompleteReason }: SearchResult,
): Promise<PartialMatch[]> {
  if (pages.size >= MIN_RESULT_COUNT || query.words.length === 0 || incompleteReason) return [];
  const index = await openIndex(tx);
  // Having "the" or "what" does not make a page a partial match.
  const words = relaxQuery(query).words.filter(
    ({ spelling }) => !functionWords.includes(spelling.toLowerCase()),
  );
  const [matches, allowed] = await Promise.all([
    Promise.all(words.map((word) => matchWord(index, word))),
    executeQuery(tx, { ...query, words: [], phrases: [] }, MIN_RESULT_COUNT),
  ]);
  const tooMany = Math.max(MIN_COMMON_PAGES, index.pageCount / 2);
  const telling = matches.filter((match) => match.pages.size <= tooMany);
  const partial = allowed.pages.rescore((id) =>
    pages.has(id) ? 0 : sum(telling, (match) => match.pages.getScore(id)),
  );
  return (await collectTopPages(tx, query, partial, MIN_RESULT_COUNT)).map((page) => ({
    page,
    missing: matches.filter((match) => !match.pages.has(page.id)).map(({ word }) => word.spelling),
  }));
}
