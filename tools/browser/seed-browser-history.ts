// Gives the browser a history from before Wordtide.

import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { ExtensionDriver } from "./extension-driver.ts";
import { editHistoryFile } from "./history-file.ts";

declare const chrome: ExtensionApi;

export interface BrowserVisit {
  url: string;
  title: string;
  visitTime: number;
}

/** From 1601 to 1970, in microseconds. */
const CHROMIUM_EPOCH = 11_644_473_600e6;
/** A link that was followed, with no redirect. */
const TRANSITION = 0x30000000;
const BATCH_SIZE = 1000;

/** Takes one visit a URL. Chromium is restarted for it. */
export async function seedBrowserHistory(
  driver: ExtensionDriver,
  visits: BrowserVisit[],
): Promise<void> {
  if (driver.executable.family === "chromium")
    return driver.restart(() => editHistoryFile(driver.profile, buildInsertSql(visits)));
  for (let start = 0; start < visits.length; start += BATCH_SIZE) {
    await driver.extensionPage.evaluate(
      async (batch) =>
        void (await Promise.all(batch.map((browserVisit) => chrome.history.addUrl(browserVisit)))),
      visits.slice(start, start + BATCH_SIZE),
    );
  }
}

function buildInsertSql(visits: BrowserVisit[]): string {
  const rows = visits.map(
    ({ url, title, visitTime }) =>
      `('${url}', '${title.replace(/['\0]/g, " ")}', 1, ${visitTime * 1000 + CHROMIUM_EPOCH})`,
  );
  return `DELETE FROM urls; DELETE FROM visits;
    INSERT INTO urls (url, title, visit_count, last_visit_time) VALUES ${rows.join()};
    INSERT INTO visits (url, visit_time, transition) SELECT id, last_visit_time, ${TRANSITION} FROM urls`;
}
