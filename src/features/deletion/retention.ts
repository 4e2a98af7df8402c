// Erases the visits that are older than the retention period, unless the clock seems wrong.

import { DAY_MS } from "../../core/time/days.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { getRetentionCutoff, readSettings, writeSettings } from "../../storage/db/settings.ts";
import { readTombstones, toEmptyTombstone, writeTombstone } from "../../storage/db/tombstones.ts";
import { walkVisits } from "../../storage/db/visit-log.ts";
import { invalidateTopTopics } from "../../storage/documents/top-topics-view.ts";
import { createTombstone, createUndoableTombstone } from "./soft-delete.ts";

/** A run erases a few hours of visits, or a holiday's worth. One that would erase more than this asks first. */
const getMaxUnconfirmedAdvance = (keptDays: number): number => Math.min(31, keptDays / 2) * DAY_MS;

/** Takes a period that the user has confirmed. Undoing the deletion also restores the previous period. */
export async function setRetention(tx: Transaction, keptDays: number): Promise<void> {
  const { keptDays: previousKeptDays } = await readSettings(tx);
  await cancelConfirmation(tx);
  await writeSettings(tx, { keptDays, retentionRunAt: Date.now() });
  if (keptDays === 0) return;
  const range = { from: 0, until: getRetentionCutoff({ keptDays }) };
  await createUndoableTombstone(tx, range, {
    label: `older than ${keptDays} days`,
    crawlFilter: {},
    previousKeptDays,
  });
}

export async function applyRetention(tx: Transaction): Promise<void> {
  const [settings, tombstones] = await Promise.all([readSettings(tx), readTombstones(tx)]);
  const cutoff = getRetentionCutoff(settings);
  if (cutoff === 0 || tombstones.some(({ previousKeptDays }) => previousKeptDays !== undefined))
    return;
  const maxAdvance = getMaxUnconfirmedAdvance(settings.keptDays);
  const pendingConfirmation = tombstones.find(({ question }) => question === "retention");
  // The question stands until it is answered, or the clock is set back.
  if (pendingConfirmation && cutoff > pendingConfirmation.until - maxAdvance) return;
  await cancelConfirmation(tx);

  const now = Date.now();
  const hasLongGap = now - (settings.retentionRunAt || now) > maxAdvance;
  const needsConfirmation = hasLongGap || (await hasVisitBefore(tx, cutoff - maxAdvance));
  await writeSettings(tx, { retentionRunAt: now });
  await createTombstone(
    tx,
    { from: 0, until: cutoff },
    needsConfirmation ? { question: "retention" } : { eraseAt: now, crawlFilter: {} },
  );
}

async function cancelConfirmation(tx: Transaction): Promise<void> {
  const pendingConfirmation = (await readTombstones(tx)).find(
    ({ question }) => question === "retention",
  );
  if (pendingConfirmation)
    await Promise.all([
      writeTombstone(tx, toEmptyTombstone(pendingConfirmation)),
      invalidateTopTopics(tx),
    ]);
}

async function hasVisitBefore(tx: Transaction, time: number): Promise<boolean> {
  let hasVisit = false;
  await walkVisits(tx, { from: 0, until: time }, () => (hasVisit = true));
  return hasVisit;
}
