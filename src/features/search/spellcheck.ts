// For a word that is on no page, the near spelling that is.

import { rollup } from "d3-array";
import { distance } from "fastest-levenshtein";
import { expandStemVariants } from "../../core/text/terms.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import {
  createPrefixRange,
  type IndexReader,
  openIndex,
  sumDocFreqs,
  type TermInfo,
} from "../../storage/index/reader.ts";
import { joinClauses, splitClauses } from "./clauses.ts";
import type { QueryTerm } from "./query.ts";
import { readSurfaceForms } from "./surface-forms.ts";

/** Terms that share this many first letters lie together in the index. */
const PREFIX_LENGTH = 3;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const MIN_LENGTH = 4;
const MIN_LENGTH_FOR_TWO_EDITS = 7;
const MAX_WORDS = 3;
/** The best may be only on pages that are deleted. */
const MAX_ATTEMPTS = 3;

/** The query with those words replaced, if any could be. */
export async function correctQuery(
  tx: Transaction,
  queryText: string,
  unknown: readonly QueryTerm[],
): Promise<string | undefined> {
  let clauses = splitClauses(queryText);
  let isChanged = false;
  for (const word of unknown.filter(({ term }) => term.length >= MIN_LENGTH).slice(0, MAX_WORDS)) {
    const better = await suggestTerm(tx, word.term);
    if (!better) continue;
    isChanged = true;
    const whole = new RegExp(`(?<!\\p{L})${word.spelling.replace(/[.+]/g, "\\$&")}(?!\\p{L})`, "u");
    clauses = clauses.map((clause) =>
      clause.field ? clause : { ...clause, source: clause.source.replace(whole, () => better) },
    );
  }
  return isChanged ? joinClauses(clauses) : undefined;
}

async function suggestTerm(tx: Transaction, term: string): Promise<string | undefined> {
  const index = await openIndex(tx);
  const sameStart = createPrefixRange(term.slice(0, PREFIX_LENGTH));
  const lists = await Promise.all([
    index.findRange(sameStart, index.selectSegmentsWithinBudget(sameStart)),
    index.find(generatePrefixEdits(index, term).flatMap(expandStemVariants)),
  ]);
  const forms = expandStemVariants(term);
  const slipsTo = (stored: string): number =>
    computeEditDistance(
      forms.find((form) => getStemmerMark(form) === getStemmerMark(stored)) ?? term,
      stored,
    );
  const allowed = term.length >= MIN_LENGTH_FOR_TWO_EDITS ? 2 : 1;
  const near = lists.flat().filter((list) => slipsTo(list.term) <= allowed);
  const ranked = [...rollup(near, sumDocFreqs, (list: TermInfo) => list.term)]
    .sort(([a, m], [b, n]) => slipsTo(a) - slipsTo(b) || n - m || (a < b ? -1 : 1))
    .map(([stored]) => stored);
  for (const stored of ranked.slice(0, MAX_ATTEMPTS)) {
    const spelling = (await readSurfaceForms(tx, [stored])).get(stored);
    if (spelling) return spelling;
  }
  return undefined;
}

/** The term with each possible slip in its first letters undone. */
function generatePrefixEdits({ segments }: IndexReader, term: string): string[] {
  // For other alphabets, the letters that lie near the term's own in Unicode and end some block.
  const isNear = (letter: string): boolean => letter.charCodeAt(0) >> 7 === term.charCodeAt(0) >> 7;
  const seen = /^[a-z]/.test(term)
    ? LATIN
    : segments.flatMap(({ head }) => head.fences).join("") + term;
  const letters = [...new Set(seen)].filter(isNear);
  const mended = Array.from({ length: PREFIX_LENGTH }, (_, index) => {
    const [before, after] = [term.slice(0, index), term.slice(index + 1)];
    return [
      before + after,
      before + after.charAt(0) + term.charAt(index) + after.slice(1),
      ...letters.flatMap((letter) => [
        before + letter + after,
        before + letter + term.slice(index),
      ]),
    ];
  });
  return [...new Set(mended.flat())].filter(
    (word) => !word.startsWith(term.slice(0, PREFIX_LENGTH)),
  );
}

function getStemmerMark(stored: string): string {
  return stored.at(-2) === "~" ? stored.slice(-2) : "";
}

/** Two letters in the wrong order are one slip. */
function computeEditDistance(typed: string, stored: string): number {
  const edits = distance(typed, stored);
  const getLetters = (word: string): string => [...word].sort().join("");
  return edits === 2 && getLetters(typed) === getLetters(stored) ? 1 : edits;
}
