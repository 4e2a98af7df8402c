// Sends the ticked sites' pages to the worker, newest first, so that the cloud fills at once.

import { sum } from "d3-array";
import { sendMessage } from "../../../features/messages/send.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { MAX_BATCH_SIZE } from "../../../storage/index/merge-policy.ts";
import { formatCount } from "../../common/format.ts";
import type { ProgressCallback } from "../../hooks/jobs.ts";
import { readVisitsBefore } from "./history-entries.ts";
import { type HistoryPage, readHistoryPages } from "./history-reader.ts";
import type { HistoryScan } from "./scan-history.ts";

const RETRY_MS = 500;

export function importHistory(
  { sites, names }: HistoryScan,
  unticked: ReadonlySet<string>,
  report: ProgressCallback,
  signal: AbortSignal,
): Promise<string> {
  const listed = new Set(sites.map(({ site }) => site));
  // After an interruption, a site may have nothing left but more visits to pages that came before it.
  const shouldInclude = ({ site, isRepeat }: HistoryPage): boolean =>
    !unticked.has(site) && (isRepeat || listed.has(site));
  const total = sum(sites, ({ site, pageCount }) => (unticked.has(site) ? 0 : pageCount));
  let [sent, imported] = [0, 0];

  async function sendBatch(batch: HistoryPage[], importedFrom: number): Promise<void> {
    signal.throwIfAborted();
    const progress = `${sent.toLocaleString()} of ${formatCount(total, "page")}`;
    report(`Importing your history: ${progress}.`, sent / total);
    const { installedAt } = await runReadTransaction(readSettings);
    const pages = await Promise.all(
      batch.map(async (page) => ({
        url: page.urls[0],
        title: names.stripSuffix(page),
        onlyIfHeld: page.isOpenedSince || page.isRepeat,
        visits: await readVisitsBefore(page.urls, installedAt),
      })),
    );
    const haveGained = await sendMessage("importPages", { pages, importedFrom });
    if (!haveGained) {
      await scheduler.postTask(() => undefined, { delay: RETRY_MS, signal });
      return sendBatch(batch, importedFrom);
    }
    sent += batch.filter(({ isRepeat }) => !isRepeat).length;
    imported += batch.filter(({ isRepeat }, index) => haveGained[index] && !isRepeat).length;
  }

  // With the lock, what another tab has imported meanwhile is passed over.
  return navigator.locks.request("import", { signal }, async () => {
    for await (const span of readHistoryPages()) {
      const pages = span.pages.filter(shouldInclude);
      for (let start = 0; start < pages.length; start += MAX_BATCH_SIZE) {
        const next = pages[start + MAX_BATCH_SIZE];
        // The mark of 0 is for the end alone.
        const reached = next ? next.lastVisit + 0.001 : Math.max(1, span.from);
        await sendBatch(pages.slice(start, start + MAX_BATCH_SIZE), reached);
      }
    }
    await sendBatch([], 0);
    return `Imported ${formatCount(imported, "page")} from your history.`;
  });
}
