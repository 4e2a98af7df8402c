// Gets at the key phrases of a set of pages by whichever way is cheaper.

import { readPages } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { computeDocValues } from "../../storage/documents/index-document.ts";
import { type KeyphraseDocValues, packDocValues } from "../../storage/index/doc-values.ts";
import { openIndex } from "../../storage/index/reader.ts";
import type { ScoredDocSet } from "../search/doc-set.ts";

export interface SegmentDocValues {
  /** By row. */
  pageIds: ArrayLike<number>;
  /** Those of the selected pages. */
  rows: number[];
  /** Read anew for each count, so that the worker never holds all boxes at once. */
  open(): Promise<KeyphraseDocValues>;
}

/** Reading one page's row takes about as long as reading this many pages' doc values. */
const DOC_VALUES_PER_ROW = 150;

export async function openDocValues(
  tx: Transaction,
  selected: ScoredDocSet,
): Promise<SegmentDocValues[]> {
  const boxes: SegmentDocValues[] = [];
  const scattered: number[] = [];
  for (const segment of (await openIndex(tx)).segments) {
    const { pageIds } = segment.head;
    const rows: number[] = [];
    for (let row = 0; row < pageIds.length; row++)
      if (selected.has(pageIds[row] as number)) rows.push(row);
    if (rows.length === 0) continue;
    if (segment.areDocValuesCached || rows.length * DOC_VALUES_PER_ROW > pageIds.length)
      boxes.push({ pageIds, rows, open: () => segment.readDocValues() });
    else scattered.push(...rows.map((row) => pageIds[row] as number));
  }
  const pages = await readPages(tx, scattered);
  const docValues = packDocValues(pages.map(computeDocValues));
  const pageIds = pages.map(({ id }) => id);
  return [...boxes, { pageIds, rows: [...pages.keys()], open: async () => docValues }];
}
