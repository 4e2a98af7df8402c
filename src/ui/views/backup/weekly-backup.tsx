// The tab that the worker opens in the background once a week.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { isAutomaticBackupDue } from "../../../features/transfer/backup/schedule.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { isRunning, useJobs } from "../../hooks/jobs.ts";
import { runBackupJob } from "./transfer-jobs.ts";

/** Long enough to be noticed. */
const CLOSE_DELAY_MS = 120_000;

async function backUpIfDue(): Promise<void> {
  const isDue = async (): Promise<boolean> =>
    isAutomaticBackupDue(await runReadTransaction(readSettings));
  // The browser may bring this tab back after a restart.
  if (await isDue()) await runBackupJob();
  // After a failure it stays, with the cause.
  if (!(await isDue())) setTimeout(closeIfUnseen, CLOSE_DELAY_MS);
}

async function closeIfUnseen(): Promise<void> {
  const tab = await browser.tabs.getCurrent();
  if (document.hidden && location.hash.includes("weekly-backup") && tab?.id)
    await browser.tabs.remove(tab.id);
}

export function WeeklyBackup(): VNode {
  const { transfer } = useJobs();
  useEffect(() => void backUpIfDue(), []);
  return (
    <main class="cards" aria-busy={isRunning(transfer)}>
      <section class="card">
        <h2>Weekly backup</h2>
        <p class="quiet">You asked for this in the settings. This tab closes by itself.</p>
      </section>
    </main>
  );
}
