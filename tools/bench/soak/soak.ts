// Reads pages in several windows while the worker is stopped at random and pages are forgotten.

import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import type { Page } from "puppeteer-core";
import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { TabReport } from "../../../src/features/ingest/tab-messages.ts";
import { type ExtensionDriver, waitUntil } from "../../browser/extension-driver.ts";
import { createSeededRandom, shuffle } from "../../random.ts";

/** In functions that run inside the extension's pages. */
declare const chrome: ExtensionApi;

interface SoakOptions {
  loads: number;
  stops: number;
  seed: number;
  /** The body of the nth page. */
  bodyOf(page: number): string;
}

interface SoakResult {
  acknowledged: number;
  stops: number;
  forgotten: number;
  /** Acknowledged and not forgotten, yet not stored with all its visits. */
  missing: string[];
  /** Stored though it was forgotten, or with a visit twice. */
  surplus: string[];
  /** What the settings' check says. */
  verdict: string;
}

const WINDOWS = 4;
const SITES = 25;
const REVISIT_RATIO = 0.15;
const DELETION_RATIO = 0.05;

export async function runSoakTest(
  driver: ExtensionDriver,
  { loads, stops, seed, bodyOf }: SoakOptions,
): Promise<SoakResult> {
  const random = createSeededRandom(seed);
  const shouldStopAt = new Set(shuffle(range(loads), random).slice(0, stops));
  const visits = new Map<string, number>();
  const counts = { acknowledged: 0, stops: 0, forgotten: 0 };

  // Each window has pages of its own, so that what it forgets is not being read elsewhere.
  const browse = async (window: number): Promise<void> => {
    const random = createSeededRandom(seed * 100 + window);
    const tab = await driver.launched.browser.newPage({ type: "window" });
    const known: number[] = [];
    for (const load of range(window, loads, WINDOWS)) {
      const earlier =
        random() < REVISIT_RATIO ? known[Math.floor(random() * known.length)] : undefined;
      const page = earlier ?? load;
      const url = `https://site${page % SITES}.example/${page}`;
      known.push(page);
      driver.proxy.serve(url, `<!doctype html><title>Page ${page}</title>${bodyOf(page)}`);
      await tab.goto(url);
      const stopping =
        shouldStopAt.has(load) && sleep(random() * 600).then(() => driver.stopWorker());
      const report = await getTabReport(driver, url);
      if (stopping) await stopping.then(() => counts.stops++);
      if (!("pageId" in report)) throw new Error(`${url} was not saved: ${JSON.stringify(report)}`);
      counts.acknowledged++;
      visits.set(url, (visits.get(url) ?? 0) + 1);
      if (random() >= DELETION_RATIO) continue;
      await waitUntil("forgetting", () => deletePage(driver.extensionPage, report.pageId));
      visits.delete(url);
      counts.forgotten++;
    }
    await tab.close();
  };
  await Promise.all(range(WINDOWS).map(browse));

  await waitUntil(
    "the erasing",
    async () => (await readTable(driver.extensionPage, "veils")).length === 0,
  );
  const rows = await readTable<{ key: string; visits: number[] }>(driver.extensionPage, "pages");
  const stored = new Map(rows.map(({ key, visits }) => [key, visits.length]));
  const over = (left: Map<string, number>, right: Map<string, number>): string[] =>
    [...left].filter(([url, count]) => count > (right.get(url) ?? 0)).map(([url]) => url);
  const [missing, surplus] = [over(visits, stored), over(stored, visits)];
  return { ...counts, missing, surplus, verdict: await checkIndex(driver) };
}

function getTabReport({ extensionPage }: ExtensionDriver, url: string): Promise<TabReport> {
  return waitUntil(`Wordtide to deal with ${url}`, () =>
    extensionPage.evaluate(async (url) => {
      const [tab] = await chrome.tabs.query({ url });
      const report = await chrome.tabs
        .sendMessage<string, TabReport>(tab?.id ?? -1, "report")
        .catch(() => undefined);
      return report && !("reason" in report && report.reason === "waiting") && report;
    }, url),
  );
}

function deletePage(extensionPage: Page, pageId: number): Promise<boolean> {
  return extensionPage.evaluate(
    (pageId) =>
      chrome.runtime.sendMessage({ name: "forget", payload: { pageIds: [pageId] } }).then(
        (reply) => reply instanceof Object && !("error" in reply),
        () => false,
      ),
    pageId,
  );
}

function readTable<Row>(extensionPage: Page, table: string): Promise<Row[]> {
  return extensionPage.evaluate(`new Promise((resolve) => {
    indexedDB.open("wordtide").onsuccess = ({ target: { result: db } }) => {
      db.transaction("${table}").objectStore("${table}").getAll().onsuccess = ({ target }) => resolve(target.result);
      db.close();
    };
  })`) as Promise<Row[]>;
}

async function checkIndex(driver: ExtensionDriver): Promise<string> {
  const settings = await driver.open("explorer.html#view=settings");
  await settings.click(".index-health button");
  const verdict = await settings.waitForSelector(".index-health [role=status]:not(:empty)", {
    timeout: 0,
  });
  return (await verdict?.evaluate(({ textContent }) => textContent)) ?? "";
}
