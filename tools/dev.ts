// `npm run dev`: the demo's browser, built anew and reloaded at each save.

import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { createBuilder } from "vite";
import type { ExtensionDriver } from "./browser/extension-driver.ts";
import { runCommand } from "./command.ts";
import { listSamplePages } from "./demo/demo-pages.ts";
import { showExplorer, withDemoBrowser } from "./demo/run.ts";
import { ROOT } from "./paths.ts";

const WATCHED = ["src", "public", "manifest.json"];
/** An editor's save is several events. */
const DEBOUNCE_MS = 100;

await runCommand(() =>
  withDemoBrowser(listSamplePages(), async (driver) => {
    await showExplorer(driver);
    const queue = new PQueue({ concurrency: 1 });
    const onSave = (): void => {
      if (queue.size > 0) return;
      queue.add(() => sleep(DEBOUNCE_MS));
      queue.add(() => reload(driver)).catch(({ message }) => console.error(message));
    };
    for (const path of WATCHED) watch(join(ROOT, path), { recursive: true }, onSave).unref();
    console.log("Save a file to see it. Close the browser, or press Ctrl+C, to stop.");
    await driver.launched.ended;
  }),
);

async function reload(driver: ExtensionDriver): Promise<void> {
  const urls = (await driver.launched.browser.pages()).map((page) => page.url());
  await (await createBuilder({ logLevel: "warn" })).buildApp();
  // Installing again closes the extension's pages.
  await driver.install();
  await showExplorer(
    driver,
    urls.findLast((url) => url.includes("explorer.html"))?.match(/#.*/)?.[0],
  );
  console.log(`Reloaded at ${new Date().toLocaleTimeString()}.`);
}
