// What happens by the clock. Alarms wake a worker that has stopped, and are set again at each start.

import { min } from "d3-array";
import browser, { type Alarms } from "webextension-polyfill";
import { FOREVER } from "../../core/privacy/capture-policy.ts";
import { requestHistoryScan } from "../../features/deletion/history-sync/sync.ts";
import { applyRetention } from "../../features/deletion/retention.ts";
import { runAndReportErrors, runMaintenance, write } from "../../features/maintenance/write.ts";
import { updateBadge } from "../../features/status/badge.ts";
import { isAutomaticBackupDue } from "../../features/transfer/backup/schedule.ts";
import { IS_FIREFOX } from "../../platform/browser/family.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { readSettings } from "../../storage/db/settings.ts";
import { readTombstones, UNDO_MS } from "../../storage/db/tombstones.ts";

const PERIODIC_ALARM = { delayInMinutes: 5, periodInMinutes: 6 * 60 };

/** After any change to the pause, or to what waits to be erased. */
export async function scheduleAlarms(): Promise<void> {
  const [{ pausedUntil }, tombstones] = await runReadTransaction((tx) =>
    Promise.all([readSettings(tx), readTombstones(tx)]),
  );
  const times = [pausedUntil, ...tombstones.map(({ eraseAt = 0 }) => eraseAt)];
  const when = min(times.filter((time) => time > Date.now() && time < FOREVER));
  if (when !== undefined) await browser.alarms.create("deadline", { when });
  // An alarm goes by the wall clock, which may be set back. A timer does not.
  if (tombstones.some(({ canUndo }) => canUndo))
    setTimeout(() => runAndReportErrors(runMaintenance), 2 * UNDO_MS);
  if (!(await browser.alarms.get("chores"))) await browser.alarms.create("chores", PERIODIC_ALARM);
  await updateBadge();
}

export async function onAlarm({ name }: Alarms.Alarm): Promise<void> {
  // First, so that a deadline which passes meanwhile is met by one or the other.
  await scheduleAlarms();
  if (name === "scan" || (name === "chores" && IS_FIREFOX)) await requestHistoryScan();
  if (name === "chores") {
    await write(applyRetention).then(updateBadge);
    await backUpIfDue();
  }
  await runMaintenance();
}

/** In a tab, since Chromium's worker cannot make a file. */
async function backUpIfDue(): Promise<void> {
  if (!isAutomaticBackupDue(await runReadTransaction(readSettings))) return;
  // The tab of a backup that failed stays open, and must not be joined by another every few hours.
  const tabs = await browser.runtime.getContexts({ contextTypes: ["TAB"] });
  const existing = tabs.find(({ documentUrl }) => documentUrl?.endsWith("weekly-backup"));
  if (existing) await browser.tabs.remove(existing.tabId);
  await browser.tabs.create({ url: "explorer.html#view=weekly-backup", active: false });
}
