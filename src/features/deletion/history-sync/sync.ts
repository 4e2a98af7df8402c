// What the user deletes from the browser's history goes from Wordtide too. docs/privacy.md has the rules.

import browser, { type History } from "webextension-polyfill";
import { RECENT_HISTORY_MS } from "../../../core/privacy/classify-history-removal.ts";
import { isWebUrl } from "../../../core/urls/normalize.ts";
import { IS_FIREFOX } from "../../../platform/browser/family.ts";
import { resetIdleTimer } from "../../../platform/browser/keep-alive.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import type { Transaction } from "../../../storage/db/schema.ts";
import { readSettings, writeSettings } from "../../../storage/db/settings.ts";
import { findPagesByUrl } from "../../ingest/resolve-page.ts";
import {
  dropPendingPages,
  dropPendingPagesDeletedFromHistory,
} from "../../ingest/sign-in/pending-pages.ts";
import { runMaintenance, write } from "../../maintenance/write.ts";
import { updateBadge } from "../../status/badge.ts";
import { createTombstone } from "../soft-delete.ts";
import { BATCH_SIZE, type Candidate, reconcilePages } from "./reconcile.ts";
import { scanHistory } from "./scan.ts";

/** Scanning takes at most this fraction of the time, however often it is requested. */
const MAX_SCAN_DUTY_CYCLE = 0.02;

/**
 * In the worker's memory, since one deletion can exceed the quota of `storage.session`. If the worker
 * stops first, `isHistoryChecked` is unset, and its next start finds the same visits and asks.
 */
const removedUrls = new Set<string>();
let isScanRequested = false;
/** Firefox sends an event for each URL, and those that arrive meanwhile share one run. */
let latestRun: Promise<void> = Promise.resolve();
let isRunQueued = false;

export async function handleVisitRemoved({
  allHistory,
  urls = [],
}: History.OnVisitRemovedRemovedType): Promise<void> {
  if (allHistory) await handleHistoryCleared();
  for (const url of urls) if (isWebUrl(url)) removedUrls.add(url);
  // Chromium does not say which URLs lost only some of their visits.
  isScanRequested ||= !IS_FIREFOX && !allHistory;
  await syncHistory();
}

export function requestHistoryScan(): Promise<void> {
  isScanRequested = true;
  return syncHistory();
}

/** Does whatever is due. The worker also calls it at each start. */
export function syncHistory(): Promise<void> {
  if (isRunQueued) return latestRun;
  isRunQueued = true;
  latestRun = navigator.locks.request("mirror", async () => {
    isRunQueued = false;
    const urls = [...removedUrls];
    const shouldScan = isScanRequested;
    removedUrls.clear();
    isScanRequested = false;
    if ((await runReadTransaction(readSettings)).mirrorsHistory) await runSync(urls, shouldScan);
  });
  return latestRun;
}

async function runSync(urls: string[], shouldScan: boolean): Promise<void> {
  const { isHistoryChecked } = await browser.storage.session.get("isHistoryChecked");
  const { needsHistoryBaseline } = await runReadTransaction(readSettings);
  if (isHistoryChecked && !needsHistoryBaseline && !shouldScan && urls.length === 0) return;
  await browser.storage.session.remove("isHistoryChecked");
  if (needsHistoryBaseline) {
    // The purge after a cleared history selects its visits by their links.
    await runMaintenance();
    await scanHistory("baseline");
    await write((tx) => writeSettings(tx, { needsHistoryBaseline: false }));
  }
  await dropPendingPagesDeletedFromHistory(urls);
  // Before any URL is handled, as what went missing earlier was not deleted by this event.
  if (!isHistoryChecked && !needsHistoryBaseline) await scanHistory("startup");
  for (let start = 0; start < urls.length; start += BATCH_SIZE) {
    await reconcilePages(await findCandidates(urls.slice(start, start + BATCH_SIZE)), "event");
    await resetIdleTimer();
  }
  if (shouldScan) await scanWithinDutyCycle();
  await browser.storage.session.set({ isHistoryChecked: true });
  await updateBadge();
}

async function findCandidates(urls: string[]): Promise<Candidate[]> {
  const pagesByUrl = await runReadTransaction((tx) =>
    Promise.all(urls.map((url) => findPagesByUrl(tx, url))),
  );
  const candidates = new Map<number, Candidate>();
  for (const [index, url] of urls.entries())
    for (const page of pagesByUrl[index] ?? [])
      candidates.set(page.id, {
        page,
        historyUrls: [...(candidates.get(page.id)?.historyUrls ?? []), url],
      });
  return [...candidates.values()];
}

async function scanWithinDutyCycle(): Promise<void> {
  const startTime = Date.now();
  const when = Number((await browser.storage.session.get("nextScan")).nextScan ?? 0);
  if (startTime < when) return browser.alarms.create("scan", { when });
  await scanHistory("scan");
  await browser.storage.session.set({
    nextScan: startTime + (Date.now() - startTime) / MAX_SCAN_DUTY_CYCLE,
  });
}

async function handleHistoryCleared(): Promise<void> {
  if (!(await runReadTransaction(readSettings)).mirrorsHistory) return;
  await dropPendingPages(() => true);
  await write(createClearingTombstones);
}

async function createClearingTombstones(tx: Transaction): Promise<void> {
  const now = Date.now();
  const recent = { from: now - RECENT_HISTORY_MS, until: Infinity };
  // While a baseline is due, a link may stand for a visit that the user has kept.
  if (!(await readSettings(tx)).needsHistoryBaseline)
    await createTombstone(tx, recent, { eraseAt: now, onlyMirrored: true, crawlFilter: {} });
  await createTombstone(tx, { from: 0, until: now }, { question: "cleared" });
  await writeSettings(tx, { needsHistoryBaseline: true });
}
