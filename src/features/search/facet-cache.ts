// Every site or author with its pages. It is kept until the index changes, as each view needs it.

import { yieldInTransaction } from "../../storage/db/yield.ts";
import { FIELD_PREFIXES } from "../../storage/documents/index-document.ts";
import { getDocId } from "../../storage/index/postings.ts";
import { createPrefixRange, type IndexReader } from "../../storage/index/reader.ts";

export type FacetField = "site" | "author";

export interface FacetValue {
  name: string;
  pageIds: number[];
}

interface FacetEntry extends FacetValue {
  /** The indexes in the cached entries of the sites of which it is a subdomain. */
  parents: number[];
}

const facetCache = new Map<FacetField, { state: string; register: FacetEntry[] }>();

/** In order of name. */
export async function readFacetEntries(
  index: IndexReader,
  kind: FacetField,
): Promise<readonly FacetEntry[]> {
  // Of hidden pages it has only a count, which would not tell one tombstone from another.
  const hasSoftDeletes = index.segments.some(
    ({ info, pageCount }) => pageCount < info.size - info.withdrawn,
  );
  // And a write may yet be undone.
  if (hasSoftDeletes || index.tx.mode !== "readonly") return loadFacetEntries(index, kind);
  const state = index.segments.map(({ info }) => `${info.id}-${info.withdrawn}`).join();
  const cached = facetCache.get(kind);
  const facetEntries =
    cached?.state === state ? cached.register : await loadFacetEntries(index, kind);
  facetCache.set(kind, { state, register: facetEntries });
  return facetEntries;
}

async function loadFacetEntries(index: IndexReader, kind: FacetField): Promise<FacetEntry[]> {
  const byName = new Map<string, number[]>();
  const found = await Promise.all(
    index.segments.map((segment) =>
      index.findRange(createPrefixRange(FIELD_PREFIXES[kind]), [segment]),
    ),
  );
  for (const lists of found) {
    for (const { term, segment, block, index } of lists) {
      const ids = block
        .readPostings(index)
        .map((posting) => segment.head.pageIds[getDocId(posting)] ?? 0);
      const existing = byName.get(term);
      if (existing) existing.push(...ids);
      else byName.set(term, ids);
    }
    await yieldInTransaction(index.tx);
  }
  const terms = [...byName.keys()].sort();
  const docIds = new Map(kind === "site" ? terms.map((term, index) => [term.slice(1), index]) : []);
  await yieldInTransaction(index.tx);
  return terms.map((term) => ({
    name: term.slice(1),
    pageIds: byName.get(term) ?? [],
    parents:
      kind === "site" ? getParentDomains(term).flatMap((name) => docIds.get(name) ?? []) : [],
  }));
}

function getParentDomains(site: string): string[] {
  const parent = site.slice(site.indexOf(".") + 1);
  return parent === site ? [] : [parent, ...getParentDomains(parent)];
}
