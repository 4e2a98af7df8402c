// The built extension itself on a loaded history: its worker, its popup, and forgetting a site.

import { range } from "d3-array";
import type { Page } from "puppeteer-core";
import type { VisitCapture } from "../../../src/features/ingest/record-visit.ts";
import type { ExtensionDriver } from "../../browser/extension-driver.ts";
import { createCapture } from "../fill-store.ts";
import { interleaveRuns } from "../interleave.ts";
import { type Figures, mean, quantile } from "../table.ts";
import { waitForColdStorage } from "./browser-state.ts";
import { BUSY_SITE, generatePage, type History } from "./history.ts";
import { measurePeakMegabytes } from "./memory.ts";

const ROUND_COUNT = 9;
/** In a turn: as many as bring about a merge. */
const SUBMITTED = 32;
const SITE = "https://reading.example";
const CLOUD = '[aria-label="Topics"] a';
const WHEN_DRAWN = `new Promise((resolve) => {
  const look = () => document.querySelector('${CLOUD}') ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})`;

export type Loaded = [ExtensionDriver, History];

/** The histories take turns. */
export async function measureExtension(loaded: Loaded[]): Promise<Figures[]> {
  const paints = await interleaveRuns(loaded.map(([driver]) => timeOpenings(driver)));
  const adds = await interleaveRuns(loaded.map((loaded) => timeAdding(...loaded)));
  const figures: Figures[] = [];
  for (const [index, [driver]] of loaded.entries()) {
    const turnFigures: Figures = {
      popup: quantile(paints[index] ?? [], 0.5),
      workerAdd: mean(adds[index]?.map(([ms]) => ms) ?? []),
      workerMegabytes: Math.max(...(adds[index]?.map(([, megabytes]) => megabytes) ?? [])),
    };
    await driver.send("runMaintenance", null);
    turnFigures.purgeMegabytes = await measurePeakMegabytes(
      await driver.inspectWorker(),
      async () => {
        Object.assign(turnFigures, await timeForgetting(driver));
      },
    );
    figures.push(turnFigures);
  }
  return figures;
}

async function* timeOpenings(driver: ExtensionDriver): AsyncGenerator<number> {
  for (let round = 0; round < ROUND_COUNT; round++) yield timeFirstPaint(driver, "popup.html");
}

async function* timeAdding(
  driver: ExtensionDriver,
  history: History,
): AsyncGenerator<[ms: number, megabytes: number]> {
  driver.proxy.serve(SITE, "<p>Reading</p>");
  await driver.visit(SITE);
  await driver.send("runMaintenance", null);
  const worker = await driver.inspectWorker();
  for (let round = 0; round < ROUND_COUNT; round++) {
    let ms = 0;
    const megabytes = await measurePeakMegabytes(worker, async () => {
      ms = await timeSubmitting(driver, history, round * SUBMITTED);
    });
    yield [ms, megabytes];
  }
  await worker.detach();
}

/** From the start of its navigation to the first frame with a cloud, with the worker asleep. */
export async function timeFirstPaint(driver: ExtensionDriver, path: string): Promise<number> {
  const page = await openWatched(driver, path);
  const time = (await page.evaluate(`globalThis.drawn ?? ${WHEN_DRAWN}`)) as number;
  await page.close();
  return time;
}

/** Firefox runs no script of the driver's ahead of an extension's page, so there the watch starts once it has loaded. */
async function openWatched(driver: ExtensionDriver, path: string): Promise<Page> {
  if (driver.executable.family === "firefox")
    return waitForColdStorage(driver).then(() => driver.openFile(path));
  const page = await driver.launched.browser.newPage();
  await page.evaluateOnNewDocument(`globalThis.drawn = ${WHEN_DRAWN}`);
  await waitForColdStorage(driver);
  await page.goto(`${driver.origin}/${path}`);
  return page;
}

/** A page's whole cost in the worker: the message, key phrases, the write and merges. */
function timeSubmitting(driver: ExtensionDriver, history: History, first: number): Promise<number> {
  const visitCaptures = range(first, first + SUBMITTED).map((index): VisitCapture => {
    // The same texts at every size.
    const capture = createCapture({
      ...generatePage(history, -index - 1),
      url: `${SITE}/${index}`,
    });
    return { capture, time: history.end + index, isUpdate: false };
  });
  return driver.extensionPage.evaluate(`(async () => {
    const [tab] = await chrome.tabs.query({ url: "${SITE}/*" });
    const func = async (sightings) => {
      const start = performance.now();
      for (const payload of sightings) {
        const { error } = await chrome.runtime.sendMessage({ name: "submit", payload });
        if (error) return NaN;
      }
      return (performance.now() - start) / sightings.length;
    };
    const args = [${JSON.stringify(visitCaptures)}];
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func, args }))[0].result ?? NaN;
  })()`) as Promise<number>;
}

/** Seconds until the site's pages are gone from view, and from the end of the undo until their words have left the index. */
async function timeForgetting(driver: ExtensionDriver): Promise<Figures> {
  const settings = await driver.open("explorer.html#view=ignored");
  await settings.type("textarea", BUSY_SITE);
  await settings.click("::-p-text(Add rules)");
  const button = await settings.waitForSelector("button::-p-text(Forget)");
  const start = performance.now();
  await button?.click();
  await settings.waitForSelector("::-p-text(Undo)");
  const forgetSeconds = (performance.now() - start) / 1000;
  await settings.waitForSelector("::-p-text(Undo)", { hidden: true, timeout: 60_000 });
  const erasing = performance.now();
  await settings.close();
  await driver.extensionPage.evaluate(() =>
    navigator.locks.request("maintenance", () => undefined),
  );
  return { forgetSeconds, purgeSeconds: (performance.now() - erasing) / 1000 };
}
