// What forgetting the answer to a query would remove, for the user to see first.

import { findCoveredCrawlResults } from "../../storage/db/crawl-results.ts";
import { isRepairing } from "../../storage/db/rebuild-state.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { includeUnconfirmed, readTombstoneFilter } from "../../storage/db/tombstones.ts";
import { getQuerySubjects } from "../search/clauses.ts";
import { hasConditions, hasDates, parseQuery, toExactQuery } from "../search/query.ts";
import { executeQuery, selectIgnored } from "../search/searcher.ts";
import type { DeletionRequest } from "./request-schema.ts";
import { getCrawlFilter, resolveDeletionScope } from "./soft-delete.ts";

export interface DeletionPreview {
  target: DeletionRequest;
  pageCount: number;
  /** Pages that stay, and lose only their visits of that time. */
  trimmedCount: number;
  crawlResultCount: number;
}

/** Dates alone mean the visits of that time. Anything else means whole pages that match exactly. */
export async function previewQueryDeletion(
  tx: Transaction,
  queryText: string,
  label = queryText,
): Promise<DeletionPreview> {
  const query = toExactQuery(parseQuery(queryText));
  // A part that was not understood would otherwise widen it, as far as everything.
  if (query.hints[0]) throw new Error(query.hints[0]);
  if (!hasConditions(query) && query.excluded.length === 0)
    return previewDeletion(tx, {
      from: query.from,
      until: Math.min(query.until, Number.MAX_SAFE_INTEGER),
      label,
    });
  if (await isRepairing(tx))
    throw new Error("Search lacks some pages until the repair is done. Try again then.");
  await includeUnconfirmed(tx);
  const [{ pages }, ignored] = await Promise.all([
    executeQuery(tx, query, Infinity),
    selectIgnored(tx, query),
  ]);
  const isNarrowed =
    hasDates(query) || query.excluded.length + query.authors.length + query.kinds.length > 0;
  const wholeSubjects = {
    sites: query.sites.length > 0 ? query.sites : undefined,
    topic: getQuerySubjects(queryText).join(" ") || undefined,
  };
  const pageIds = [...pages.ids, ...ignored.map(({ id }) => id)];
  return previewDeletion(tx, { pageIds, label, ...(!isNarrowed && wholeSubjects) });
}

export async function previewDeletion(
  tx: Transaction,
  target: DeletionRequest,
): Promise<DeletionPreview> {
  await includeUnconfirmed(tx);
  const [scope, { hidesPage }] = await Promise.all([
    resolveDeletionScope(tx, target),
    readTombstoneFilter(tx),
  ]);
  const crawlResults = await findCoveredCrawlResults(tx, {
    ...scope,
    crawlFilter: getCrawlFilter(target),
  });
  const countLeft = (ids: Uint32Array): number => ids.filter((id) => !hidesPage(id)).length;
  const pageCount = countLeft(scope.hiddenIds);
  return {
    target,
    pageCount,
    trimmedCount: countLeft(scope.pageIds) - pageCount,
    crawlResultCount: crawlResults.length,
  };
}
