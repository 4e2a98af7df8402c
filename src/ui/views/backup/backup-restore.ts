// Saving a backup, and restoring one.

import type { Rule } from "../../../core/privacy/rules.ts";
import { formatIsoDay } from "../../../core/time/days.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { PageLine } from "../../../features/transfer/backup/format.ts";
import { readBackup } from "../../../features/transfer/backup/read.ts";
import type { RestoreStats } from "../../../features/transfer/backup/restore.ts";
import type { PreferenceChanges } from "../../../features/transfer/backup/restore-preferences.ts";
import { createBackup } from "../../../features/transfer/backup/write.ts";
import { createYielder } from "../../../platform/scheduling/time-slicing.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import type { Preferences } from "../../../storage/db/settings-schema.ts";
import { MAX_BATCH_SIZE } from "../../../storage/index/merge-policy.ts";
import { saveFile } from "../../common/save-file.ts";
import { RESTORE_LOCK } from "../../hooks/jobs.ts";

export type OnProgress = (step: string, ratio: number) => void;

export interface RestoreResult extends RestoreStats, PreferenceChanges {
  /** The backup's retention period, if it was not applied. */
  skippedKeptDays: number | undefined;
}

/** Characters a message, well within what the browsers allow. */
const MAX_BATCH_LENGTH = 4_000_000;

/** Returns the file's name. */
export async function saveBackup(onProgress: OnProgress): Promise<string> {
  const file = await createBackup((ratio) => onProgress("Backing up", ratio));
  onProgress("Saving the file", 1);
  const name = await saveFile(`wordtide-backup-${formatIsoDay(Date.now())}.jsonl.gz`, file);
  // A full disk may refuse this note, and the backup matters all the more then.
  await sendMessage("changeSettings", { backedUpAt: Date.now() }).catch(() => undefined);
  return name;
}

/** The whole file is checked before anything is written, so a bad one harms nothing. */
export async function restoreBackup(file: File, onProgress: OnProgress): Promise<RestoreResult> {
  const {
    rules,
    settings: { keptDays, ...settings },
  } = await readPreferences(file, onProgress);
  return navigator.locks.request(RESTORE_LOCK, async () => {
    const wasEmpty = (await runReadTransaction((tx) => tx.pages.count())) === 0;
    await sendMessage("changeSettings", { restoreFileName: file.name });
    const changes = await sendMessage("restorePreferences", { settings, rules });
    const backupPatterns = rules.filter(({ effect }) => !effect).map(({ pattern }) => pattern);
    const stats = await restorePages(file, backupPatterns, onProgress);
    // Last, so that it keeps no page of an old backup out; and never where it could erase other pages.
    if (keptDays && wasEmpty)
      Object.assign(
        changes.settings,
        (await sendMessage("restorePreferences", { settings: { keptDays }, rules: [] })).settings,
      );
    await sendMessage("changeSettings", { restoreFileName: null });
    const isApplied = !keptDays || (await runReadTransaction(readSettings)).keptDays === keptDays;
    return { ...stats, ...changes, skippedKeptDays: isApplied ? undefined : keptDays };
  });
}

async function readPreferences(
  file: File,
  onProgress: OnProgress,
): Promise<{ rules: Rule[]; settings: Preferences }> {
  const rules: Rule[] = [];
  let settings: Preferences = {};
  const pause = createYielder();
  for await (const [line] of readBackup(file, (ratio) => onProgress("Checking the file", ratio))) {
    await pause();
    if (line.type === "rule") rules.push(line);
    if (line.type === "settings") settings = line;
  }
  return { rules, settings };
}

async function restorePages(
  file: File,
  backupPatterns: string[],
  onProgress: OnProgress,
): Promise<RestoreStats> {
  const stats: RestoreStats = { added: 0, merged: 0, unchanged: 0, excluded: 0 };
  const pause = createYielder();
  let [pages, batchLength]: [PageLine[], number] = [[], 0];
  for await (const [line, length] of readBackup(file, (ratio) => onProgress("Restoring", ratio))) {
    await pause();
    if (line.type === "page") pages.push(line);
    batchLength += length;
    const isFull = pages.length === MAX_BATCH_SIZE || batchLength > MAX_BATCH_LENGTH;
    if (!isFull && line.type !== "end") continue;
    const batchTally = await sendMessage("restorePages", { pages, backupPatterns });
    for (const name of Object.keys(stats) as (keyof RestoreStats)[])
      stats[name] += batchTally[name];
    [pages, batchLength] = [[], 0];
  }
  return stats;
}
