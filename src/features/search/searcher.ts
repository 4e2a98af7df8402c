// Query -> the one set of pages that every panel shows.

import { isWithinSite } from "../../core/urls/site.ts";
import { readVolatilePages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { walkVisits } from "../../storage/db/visit-log.ts";
import { type IndexReader, openIndex } from "../../storage/index/reader.ts";
import { ScoredDocSet } from "./doc-set.ts";
import {
  matchAll,
  matchAuthor,
  matchKinds,
  matchSites,
  matchTopic,
  matchWord,
  type WordMatch,
} from "./matching.ts";
import { filterByPhrases } from "./phrase-filter.ts";
import { type Conditions, hasConditions, hasDates, type Query, type QueryTerm } from "./query.ts";

export interface SearchResult {
  pages: ScoredDocSet;
  /** The words that are on no page at all. */
  unknown: QueryTerm[];
  /** Why more pages may match. Asking for more pages checks more phrases. */
  incompleteReason: "unchecked-phrases" | "short-prefix" | undefined;
}

/** Phrases are checked only as far as it takes to list the first `wanted` pages. */
export async function executeQuery(
  tx: Transaction,
  query: Query,
  limit: number,
): Promise<SearchResult> {
  const index = await openIndex(tx);
  const [words, filters, visited, excluded] = await Promise.all([
    matchWords(index, query),
    matchFilters(index, query),
    hasDates(query) ? matchTimeRange(tx, query) : [],
    Promise.all(query.excluded.map((conditions) => matchConditions(index, conditions))),
  ]);
  const fromIndex = [...words.map(({ pages }) => pages), ...filters];
  // The visits alone would bring in the pages of the automatic ignore list.
  const sets = [fromIndex.length > 0 ? fromIndex : matchAll(index), visited].flat();
  const unknown = words.filter(({ pages }) => pages.size === 0).map(({ word }) => word);
  const pages = intersect(sets);
  const isPhrase = (index: number): boolean => query.excluded[index]?.phrases.length !== 0;
  for (const [index, exclusion] of excluded.entries())
    if (!isPhrase(index)) pages.retain((id) => !exclusion.has(id));
  const isCapped = words.some(({ isComplete }) => !isComplete);
  const suspects = excluded.filter((_, index) => isPhrase(index));
  const hasUnchecked = await filterByPhrases(tx, query, pages, suspects, limit);
  const incompleteReason = hasUnchecked
    ? "unchecked-phrases"
    : isCapped
      ? "short-prefix"
      : undefined;
  return { pages, unknown, incompleteReason };
}

/** An ignored page has no text to match, but it has a site and visits. */
export async function selectIgnored(tx: Transaction, query: Query): Promise<Page[]> {
  if (hasConditions({ ...query, sites: [] })) return [];
  return (await readVolatilePages(tx)).filter(({ site, visits }) => {
    const isAmong = ({ sites }: Conditions): boolean =>
      sites.some((domain) => isWithinSite(site, domain));
    return (
      (query.sites.length === 0 || isAmong(query)) &&
      !query.excluded.some(isAmong) &&
      visits.some((time) => time >= query.from && time < query.until)
    );
  });
}

function matchWords(index: IndexReader, { words }: Conditions): Promise<WordMatch[]> {
  return Promise.all(words.map((word) => matchWord(index, word)));
}

function matchFilters(
  index: IndexReader,
  { topics, sites, authors, kinds, isExact = false }: Conditions,
): Promise<ScoredDocSet[]> {
  return Promise.all([
    ...topics.map((key) => matchTopic(index, key)),
    ...authors.map((name) => matchAuthor(index, name, isExact)),
    ...(sites.length > 0 ? [matchSites(index, sites, isExact)] : []),
    ...(kinds.length > 0 ? [matchKinds(index, kinds)] : []),
  ]);
}

/** Leaves phrases aside. */
async function matchConditions(index: IndexReader, conditions: Conditions): Promise<ScoredDocSet> {
  const [words, filters] = await Promise.all([
    matchWords(index, conditions),
    matchFilters(index, conditions),
  ]);
  return intersect([...words.map(({ pages }) => pages), ...filters]);
}

async function matchTimeRange(tx: Transaction, query: Query): Promise<ScoredDocSet> {
  const pages = new ScoredDocSet();
  await walkVisits(tx, query, (pageId) => pages.add(pageId));
  return pages;
}

/** Uses up the smallest of them. */
function intersect(sets: ScoredDocSet[]): ScoredDocSet {
  return sets
    .toSorted((a, b) => a.size - b.size)
    .reduce((both, next) =>
      both.rescore((id, score) => (next.has(id) ? score + next.getScore(id) : 0)),
    );
}
