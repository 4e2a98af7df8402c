// A long list shows a group of pages as one row, but learns of its groups only as it is scrolled.

import { readPages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import {
  createClusterFilter,
  readClusterMemberIds,
} from "../../storage/documents/duplicate-clusters.ts";

interface CollapsedResults {
  /** The pages of the rows that were asked for. */
  pages: Page[];
  /** The list, without the later pages that those stand for. No earlier row moves. */
  ids: number[];
}

export async function collapseResults(
  tx: Transaction,
  ids: readonly number[],
  from: number,
  to: number,
): Promise<CollapsedResults> {
  const pages: Page[] = [];
  const isFirst = createClusterFilter();
  const folded = new Set<number>();
  let next = from;
  while (pages.length < to - from && next < ids.length) {
    const batch = ids.slice(next, next + to - from - pages.length);
    next += batch.length;
    const unseen = batch.filter((id) => !folded.has(id));
    const leaders = (await readPages(tx, unseen)).filter(isFirst);
    pages.push(...leaders);
    const groups = await Promise.all(leaders.map(({ group }) => readClusterMemberIds(tx, group)));
    for (const id of groups.flat()) folded.add(id);
  }
  const later = ids.slice(next).filter((id) => !folded.has(id));
  const shown = pages.map(({ id }) => id);
  return { pages, ids: ids.slice(0, from).concat(shown, later) };
}
