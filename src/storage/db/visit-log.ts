// All visits in order of time, a few days a row. The pages hold the truth; this finds them by date.

import { bisectLeft, group } from "d3-array";
import type { Page, Transaction, VisitLogRow } from "./schema.ts";
import { readTombstoneFilter } from "./tombstones.ts";
import { yieldInTransaction } from "./yield.ts";

export interface Visit {
  pageId: number;
  time: number;
}

/** About 25 days, so that ten years are 150 rows. */
const PERIOD_MS = 2 ** 31;
const FIRST_BATCH_PERIODS = 2;

const getPeriod = (time: number): number => Math.floor(time / PERIOD_MS);

export function listPageVisits(pages: readonly Page[]): Visit[] {
  return pages.flatMap(({ id, visits }) => visits.map((time) => ({ pageId: id, time })));
}

/** Adding a visit that the log has, or removing one that it lacks, changes nothing. */
export async function editVisitLog(
  tx: Transaction,
  visits: readonly Visit[],
  edit: "add" | "remove",
): Promise<void> {
  const editPeriod = async ([period, visits]: [number, Visit[]]): Promise<void> => {
    const row = await tx.visitLog.get(period);
    const pageIds = Array.from(row?.pageIds ?? []);
    const offsets = Array.from(row?.offsets ?? []);
    for (const { pageId, time } of visits) {
      const offset = Math.floor(time - period * PERIOD_MS);
      let index = bisectLeft(offsets, offset);
      while (offsets[index] === offset && (pageIds[index] as number) < pageId) index++;
      const isThere = offsets[index] === offset && pageIds[index] === pageId;
      pageIds.splice(index, Number(isThere), ...(edit === "add" ? [pageId] : []));
      offsets.splice(index, Number(isThere), ...(edit === "add" ? [offset] : []));
    }
    if (pageIds.length === 0) return tx.visitLog.delete(period);
    await tx.visitLog.put({
      period,
      pageIds: new Uint32Array(pageIds),
      offsets: new Uint32Array(offsets),
    });
  };
  await Promise.all([...group(visits, ({ time }) => getPeriod(time))].map(editPeriod));
}

export interface TimeRange {
  from: number;
  /** The first moment after it. */
  until: number;
}

type Visitor = (pageId: number, time: number) => unknown;

/** Newest first, until `visit` returns true. Only as much is read as that takes. */
export async function walkVisits(tx: Transaction, span: TimeRange, visit: Visitor): Promise<void> {
  const { isEmpty, hidesVisit } = await readTombstoneFilter(tx);
  const visitShown: Visitor = (id, time) => !hidesVisit(id, time) && visit(id, time);
  await walkAllVisits(tx, span, isEmpty ? visit : visitShown);
}

/** The soft-deleted ones too. */
export async function walkAllVisits(
  tx: Transaction,
  { from, until }: TimeRange,
  visit: Visitor,
): Promise<void> {
  const lowest = getPeriod(from);
  let last = getPeriod(until);
  for (let periods = FIRST_BATCH_PERIODS; last >= lowest; periods *= 4) {
    const first = Math.max(lowest, Math.min(last, getPeriod(Date.now())) - periods);
    const rows: VisitLogRow[] = await tx.visitLog
      .where("period")
      .between(first, last, true, true)
      .toArray();
    for (const { period, pageIds, offsets } of rows.reverse()) {
      await yieldInTransaction(tx);
      for (let index = pageIds.length - 1; index >= 0; index--) {
        const time = period * PERIOD_MS + (offsets[index] as number);
        if (time >= from && time < until && visit(pageIds[index] as number, time) === true) return;
      }
    }
    last = first - 1;
  }
}
