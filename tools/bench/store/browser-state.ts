// The two states in which a page can find the browser's storage.

import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionDriver } from "../../browser/extension-driver.ts";

/** Chromium keeps a database's files open for two seconds after its last use. */
const CLOSING_MS = 2500;
const SETTLING_MS = 500;

/** As when no page has been saved for half a minute. */
export async function waitForColdStorage(driver: ExtensionDriver): Promise<void> {
  if (driver.executable.family === "chromium") await driver.stopWorker();
  await sleep(CLOSING_MS);
}

/** As just after a page was saved: the worker has the files open. */
export async function wakeWorker(driver: ExtensionDriver): Promise<void> {
  await driver.send("runMaintenance", null);
  await sleep(SETTLING_MS);
}
