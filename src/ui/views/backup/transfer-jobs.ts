// Backup and restore as jobs, so that their progress shows in every view.

import type { Preferences } from "../../../storage/db/settings-schema.ts";
import { formatCount } from "../../common/format.ts";
import { runJob } from "../../hooks/jobs.ts";
import {
  type OnProgress,
  type RestoreResult,
  restoreBackup,
  saveBackup,
} from "./backup-restore.ts";

type SettingDescriptions = {
  [Name in keyof Preferences]-?: (value: NonNullable<Preferences[Name]>) => string;
};

const describeSwitch =
  (name: string) =>
  (isOn: boolean): string =>
    `${name} ${isOn ? "on" : "off"}`;

const SETTING_DESCRIPTIONS: SettingDescriptions = {
  onlyAllowed: describeSwitch("saving only allowed sites"),
  checksSignedInPages: describeSwitch("saving public pages where you are signed in"),
  mirrorsHistory: describeSwitch("following deletions from the browser’s history"),
  backsUpWeekly: describeSwitch("weekly backup"),
  keptDays: (days) => `keeping what you read for ${days} days`,
  cutoffPercent: (percent) => `common-word cutoff ${percent}%`,
  droppedDefaults: (patterns) => `${formatCount(patterns.length, "default rule")} switched off`,
  hiddenTopics: (labels) => formatCount(labels.length, "hidden word"),
  leftOutTags: (tags) => `${formatCount(tags.length, "template tag")} left out`,
  dismissed: (hashes) => formatCount(hashes.length, "dismissed suggestion"),
};

function describeRestore(result: RestoreResult): string {
  const { added, merged, unchanged, excluded, addedRuleCount, settings, skippedKeptDays } = result;
  const counts = [
    `Restored: ${formatCount(added, "page")} added`,
    merged > 0 && `${merged.toLocaleString()} gained visits or text`,
    unchanged > 0 && `${unchanged.toLocaleString()} already here`,
    excluded > 0 && `${excluded.toLocaleString()} left out by your rules`,
  ];
  const changes = Object.entries(settings).map(([name, value]) =>
    SETTING_DESCRIPTIONS[name as keyof Preferences](value as never),
  );
  if (addedRuleCount > 0) changes.unshift(`${formatCount(addedRuleCount, "rule")} added`);
  const sentences = [
    `${counts.filter(Boolean).join(", ")}.`,
    changes.length > 0 && `Settings changed: ${changes.join(", ")}.`,
    skippedKeptDays && `Its limit of ${skippedKeptDays} days on what is kept was not applied here.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function runTransfer(
  failure: string,
  transfer: (onProgress: OnProgress) => Promise<string>,
): Promise<void> {
  return runJob("transfer", failure, (report) =>
    transfer((step, ratio) => report(`${step}. Keep this tab open.`, ratio)),
  );
}

export const runBackupJob = (): Promise<void> =>
  runTransfer(
    "No backup was made",
    async (onProgress) => `Saved ${await saveBackup(onProgress)} to your downloads.`,
  );

export const runRestoreJob = (file: File): Promise<void> =>
  runTransfer("The file was not restored", (onProgress) =>
    restoreBackup(file, onProgress).then(describeRestore),
  );
