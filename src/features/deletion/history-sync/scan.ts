// Finds the visits that have left the browser's history with no event that names them.

import { group } from "d3-array";
import browser from "webextension-polyfill";
import { RECENT_HISTORY_MS } from "../../../core/privacy/classify-history-removal.ts";
import { resetIdleTimer } from "../../../platform/browser/keep-alive.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readStoredPages } from "../../../storage/db/pages.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { walkAllVisits } from "../../../storage/db/visit-log.ts";
import { getVisitRecords, type VisitRecord } from "../../../storage/db/visit-records.ts";
import { getEntryKeys, isSameTime } from "../../ingest/history-lookup.ts";
import { BATCH_SIZE, reconcilePages } from "./reconcile.ts";

export async function scanHistory(trigger: "scan" | "startup" | "baseline"): Promise<void> {
  const startTime = trigger === "baseline" ? 0 : Date.now() - RECENT_HISTORY_MS;
  const pageIds = new Set<number>();
  const { installedAt } = await runReadTransaction(async (tx) => {
    await walkAllVisits(tx, { from: startTime, until: Infinity }, (id) => void pageIds.add(id));
    return readSettings(tx);
  });
  if (pageIds.size === 0) return;
  const entries = await browser.history.search({ text: "", startTime, maxResults: 1_000_000 });
  const entriesByKey = group(
    entries.flatMap((entry) => getEntryKeys(entry).map((key) => ({ key, ...entry }))),
    ({ key }) => key,
  );

  const ids = [...pageIds];
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const pages = await runReadTransaction((tx) =>
      readStoredPages(tx, ids.slice(start, start + BATCH_SIZE)),
    );
    const candidates = pages.flatMap((page) => {
      const pageEntries = entriesByKey.get(page.key) ?? [];
      const isLatestVisit = (browserTime: number): boolean =>
        pageEntries.some(({ lastVisitTime = 0 }) => isSameTime(lastVisitTime, browserTime));
      const needsLookup = ({ time, browserTime = 0, urlHash, isLinked }: VisitRecord): boolean => {
        // An import into format 1 also linked the visits of other devices, which only a lookup shows.
        const mayBeRemote = trigger === "startup" && urlHash === undefined && time < installedAt;
        return (
          Boolean(isLinked) && time >= startTime && (mayBeRemote || !isLatestVisit(browserTime))
        );
      };
      const historyUrls = pageEntries.map(({ url = "" }) => url);
      return getVisitRecords(page).some(needsLookup) ? { page, historyUrls } : [];
    });
    await reconcilePages(candidates, trigger);
    await resetIdleTimer();
  }
}
