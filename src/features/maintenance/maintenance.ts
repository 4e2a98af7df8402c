import type { TransactionCallback } from "../../storage/db/database.ts";
import { readRebuild } from "../../storage/db/rebuild-state.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { readSettings } from "../../storage/db/settings.ts";
import { findExpiredTombstone, runPurgeStep } from "../../storage/documents/purge.ts";
import { reextractionQueue } from "../../storage/documents/templates.ts";
import { needsMerge, runMergeStep } from "../../storage/index/merge.ts";
import { needsTopTopicsRefresh, refreshTopTopics } from "../aggregations/top-topics.ts";
import { runRebuildStep } from "./rebuild.ts";
import { runReextractionStep } from "./reextract-keyphrases.ts";

export async function needsMaintenance(tx: Transaction): Promise<boolean> {
  const due = await Promise.all([
    findExpiredTombstone(tx),
    needsMerge(tx),
    readRebuild(tx),
    reextractionQueue.read(tx),
    needsTopTopicsRefresh(tx),
  ]);
  return due.some(Boolean);
}

/** Does the work, and says whether maintenance is due after it. */
export async function withMaintenanceCheck<Result>(
  tx: Transaction,
  callback: TransactionCallback<Result>,
): Promise<[Result, boolean]> {
  // The first check only fetches its rows in the same trip as the work's.
  const [result] = await Promise.all([callback(tx), needsMaintenance(tx)]);
  return [result, await needsMaintenance(tx)];
}

/** Returns whether more is due. */
export async function runMaintenanceStep(tx: Transaction): Promise<boolean> {
  const [{ cutoffPercent }, rebuild] = await Promise.all([readSettings(tx), readRebuild(tx)]);
  const tombstone = await findExpiredTombstone(tx);
  // Erasing comes first, so that each segment is then rewritten once and not for every batch.
  if (tombstone) await runPurgeStep(tx, tombstone);
  else if (await needsMerge(tx)) await runMergeStep(tx, cutoffPercent);
  else if (rebuild) await runRebuildStep(tx, rebuild);
  else if (await reextractionQueue.read(tx)) await runReextractionStep(tx);
  else if (await needsTopTopicsRefresh(tx)) await refreshTopTopics(tx);
  return needsMaintenance(tx);
}
