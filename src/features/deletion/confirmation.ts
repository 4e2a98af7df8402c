// Deletions whose intent is uncertain: tombstones with a question and no purge time.

import { sort } from "d3-array";
import { readStoredPages } from "../../storage/db/pages.ts";
import type { ConfirmationReason, Tombstone, Transaction } from "../../storage/db/schema.ts";
import { writeSettings } from "../../storage/db/settings.ts";
import {
  coversVisit,
  isPurgeScheduled,
  listVisits,
  readTombstones,
  toEmptyTombstone,
  toVisitList,
  UNDO_MS,
  writeTombstone,
} from "../../storage/db/tombstones.ts";
import type { Visit } from "../../storage/db/visit-log.ts";
import { invalidateTopTopics } from "../../storage/documents/top-topics-view.ts";
import { insertTombstone, toSortedIds } from "./soft-delete.ts";

async function readUnconfirmed(tx: Transaction, reason: ConfirmationReason): Promise<Tombstone[]> {
  return (await readTombstones(tx)).filter(
    (tombstone) => tombstone.question === reason && !isPurgeScheduled(tombstone),
  );
}

/** Asks about exactly these visits, given as times by page id. They join any open question of the same kind. */
export async function requestConfirmation(
  tx: Transaction,
  question: ConfirmationReason,
  timesByPageId: Map<number, number[]>,
): Promise<void> {
  if (timesByPageId.size === 0) return;
  const existing = (await readUnconfirmed(tx, question)).find(({ visitList }) => visitList);
  const added = [...timesByPageId].flatMap(([pageId, times]) =>
    times.map((time): Visit => ({ pageId, time })),
  );
  const visits = sort([...listVisits(existing?.visitList), ...added], ({ pageId }) => pageId);
  const pageIds = toSortedIds(visits.map(({ pageId }) => pageId));
  const scope = { from: 0, until: Infinity, pageIds, visitList: toVisitList(visits) };
  const hiddenPages = (await readStoredPages(tx, [...timesByPageId.keys()])).filter((page) =>
    page.visits.every((time) => coversVisit(scope, page.id, time)),
  );
  const hiddenIds = toSortedIds([
    ...(existing?.hiddenIds ?? []),
    ...hiddenPages.map(({ id }) => id),
  ]);
  if (existing) await writeTombstone(tx, toEmptyTombstone(existing));
  await insertTombstone(tx, { ...scope, hiddenIds, question });
}

export async function resolveConfirmation(
  tx: Transaction,
  { question, erases }: { question: ConfirmationReason; erases: boolean },
): Promise<void> {
  const tombstones = await readUnconfirmed(tx, question);
  const eraseAt = Date.now() + UNDO_MS;
  for (const tombstone of tombstones)
    await writeTombstone(
      tx,
      erases ? { ...tombstone, eraseAt, canUndo: true } : toEmptyTombstone(tombstone),
    );
  // Otherwise the next run would erase what the user has just kept.
  if (question === "retention" && !erases && tombstones.length > 0)
    await writeSettings(tx, { keptDays: 0 });
  await invalidateTopTopics(tx);
}
