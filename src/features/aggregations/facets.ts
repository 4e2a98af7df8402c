// Where pages come from: their sites and their authors.

import type { Transaction } from "../../storage/db/schema.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { openIndex } from "../../storage/index/reader.ts";
import { ScoredDocSet } from "../search/doc-set.ts";
import { type FacetField, type FacetValue, readFacetEntries } from "../search/facet-cache.ts";
import type { VisitHistogram } from "./date-histogram.ts";

export interface Facet {
  /** Most pages first. */
  sources: FacetValue[];
  /** How many pages name none. */
  unnamed: number;
}

type Facets = Record<FacetField, Facet>;

/** The pages that a list would show: those that match, dates and all. */
export function getListedPages({ visits, pages }: VisitHistogram): ScoredDocSet {
  const visited = new ScoredDocSet();
  for (const id of visits.pageIds) if (pages.has(id)) visited.add(id);
  return visited;
}

export async function readFacet(
  tx: Transaction,
  kind: FacetField,
  pages: ScoredDocSet,
): Promise<Facet> {
  const facetEntries = await readFacetEntries(await openIndex(tx), kind);
  await yieldInTransaction(tx);
  const matchedIds = facetEntries.map(({ pageIds }) => pageIds.filter((id) => pages.has(id)));
  const all = matchedIds.map((ids) => ids.slice());
  const named = new ScoredDocSet();
  matchedIds.forEach((ids, index) => {
    for (const id of ids) named.add(id);
    // `site:` takes in subdomains, and a count must be what a click on it finds.
    for (const parent of facetEntries[index]?.parents ?? [])
      if (matchedIds[parent]?.length) for (const id of ids) all[parent]?.push(id);
  });
  const sources: FacetValue[] = [];
  all.forEach((pageIds, index) => {
    if (pageIds.length > 0) sources.push({ name: facetEntries[index]?.name ?? "", pageIds });
  });
  sources.sort((a, b) => b.pageIds.length - a.pageIds.length);
  return { sources, unnamed: pages.size - named.size };
}

export async function readFacets(tx: Transaction, pages: ScoredDocSet): Promise<Facets> {
  const [site, author] = await Promise.all([
    readFacet(tx, "site", pages),
    readFacet(tx, "author", pages),
  ]);
  return { site, author };
}
