// The long work: seconds, and in Chromium the memory that it holds and its longest task.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ElementHandle, Page } from "puppeteer-core";
import { DAY_MS } from "../../../src/core/time/days.ts";
import { type ExtensionDriver, waitUntil } from "../../browser/extension-driver.ts";
import { type BrowserVisit, seedBrowserHistory } from "../../browser/seed-browser-history.ts";
import { generatePage, type History } from "../store/history.ts";
import { measureRetainedMegabytes } from "../store/memory.ts";
import type { Figures } from "../table.ts";

const BROWSER_HISTORY_MS = 80 * DAY_MS;
const UNDO_SECONDS = 10;
const ERROR_SELECTOR = "[role=alert]:not(.confirmation)";

/** 0 if none took 50 ms. */
const WATCH_BLOCKS = `globalThis.longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" })`;

type Task = (page: Page) => Promise<void>;

/** One long wait would exceed the driver's timeout. */
async function waitFor(page: Page, selector: string, isThere = true): Promise<void> {
  while (((await page.$(selector)) !== null) !== isThere) {
    const failure = await page.$(ERROR_SELECTOR);
    if (failure) throw new Error(await failure.evaluate(({ textContent }) => textContent));
    await sleep(100);
  }
}

async function clickWhenReady(page: Page, button: string): Promise<void> {
  await waitFor(page, button);
  await page.$eval(button, (found) => (found as HTMLElement).click());
}

const createClickTask =
  (button: string, done: string): Task =>
  async (page) => {
    await clickWhenReady(page, button);
    await waitFor(page, done);
  };

const forgetAll: Task = async (page) => {
  await clickWhenReady(page, '[aria-label="Forget everything"]');
  await clickWhenReady(page, ".confirmation .danger");
  await waitFor(page, ".undo");
  await waitFor(page, ".undo", false);
  await page.evaluate(() => navigator.locks.request("maintenance", () => undefined));
};

const TRANSFER_STATUS_SELECTOR = ".transfer [role=status]";
const findBackupFile = ({ profile }: ExtensionDriver): string | undefined =>
  readdirSync(profile).find((name) => name.endsWith(".jsonl.gz"));

/** Yields after each piece of work, by its name. */
export async function* timeBulkWork(
  driver: ExtensionDriver,
  history: History,
): AsyncGenerator<[string, Figures]> {
  const timed = async (name: string, hash: string, task: Task): Promise<[string, Figures]> => {
    const figures = await measure(driver, hash, task);
    console.log(
      `  ${name}, ${history.size.toLocaleString("en")} pages: ${JSON.stringify(figures)}`,
    );
    return [name, figures];
  };
  yield timed(
    "csv",
    "q=",
    createClickTask('[aria-label="Save as CSV"]', ".export-state::-p-text(Saved)"),
  );
  const checked = ".index-health [role=status]:not(:empty)";
  yield timed("check", "view=settings", createClickTask(".index-health button", checked));
  yield timed("backup", "view=settings", async (page) => {
    await createClickTask("button::-p-text(Back up)", TRANSFER_STATUS_SELECTOR)(page);
    await waitUntil("the backup's file", async () => findBackupFile(driver));
  });
  const [, { seconds = 0, ...held }] = await timed("forgetAll", "view=settings", forgetAll);
  yield ["forgetAll", { seconds: seconds - UNDO_SECONDS, ...held }];
  await seedBrowserHistory(driver, createBrowserVisits(history));
  yield timed(
    "import",
    "view=import",
    createClickTask("button::-p-text(Import )", ".jobs [role=status]"),
  );
  await measure(driver, "view=settings", forgetAll);
  yield timed("restore", "view=settings", async (page) => {
    const picker = (await page.$("input[type=file]")) as ElementHandle<HTMLInputElement>;
    await picker.uploadFile(join(driver.profile, findBackupFile(driver) ?? ""));
    await waitFor(page, TRANSFER_STATUS_SELECTOR);
  });
}

async function measure(driver: ExtensionDriver, hash: string, task: Task): Promise<Figures> {
  const page = await driver.open(`explorer.html#${hash}`);
  const figures: Figures = {};
  const callback = async (): Promise<void> => {
    const start = performance.now();
    await task(page);
    figures.seconds = (performance.now() - start) / 1000;
  };
  if (driver.executable.family === "chromium") {
    const tab = await page.createCDPSession();
    await tab.send("Page.setDownloadBehavior", { behavior: "allow", downloadPath: driver.profile });
    await driver.send("runMaintenance", null);
    const worker = await driver.inspectWorker();
    await page.evaluate(WATCH_BLOCKS);
    const [tabMegabytes = 0, workerMegabytes = 0] = await measureRetainedMegabytes(
      [tab, worker],
      callback,
    );
    const longestTask = (await page.evaluate("longestTask")) as number;
    Object.assign(figures, { tabMegabytes, workerMegabytes, longestTask });
    await worker.detach();
  } else await callback();
  await page.close();
  return figures;
}

/** The same pages' titles, as the browser's history of the 80 days before Wordtide came. */
function createBrowserVisits(history: History): BrowserVisit[] {
  return Array.from({ length: history.size }, (_, number) => {
    const { url, title, text } = generatePage(history, number);
    const age = 60_000 + BROWSER_HISTORY_MS * (1 - number / history.size);
    return { url, title: title || text.slice(0, 60), visitTime: Math.round(history.end - age) };
  });
}
