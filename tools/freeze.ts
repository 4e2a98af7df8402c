// `npm run freeze`: saves a database and a backup of the present format, for later versions to open.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DAY_MS } from "../src/core/time/days.ts";
import { VERSION } from "../src/features/transfer/backup/format.ts";
import type { ExtensionDriver } from "./browser/extension-driver.ts";
import { runCommand } from "./command.ts";
import { listSamplePages } from "./demo/demo-pages.ts";
import { withDemoBrowser } from "./demo/run.ts";
import { bundle } from "./harness/page-harness.ts";
import { ROOT } from "./paths.ts";

const OUTPUT_DIRECTORY = join(ROOT, "test/formats", String(VERSION));

await runCommand(async () => {
  if (existsSync(OUTPUT_DIRECTORY))
    throw new Error(`${OUTPUT_DIRECTORY} exists, and a released format must stay as it is.`);
  const probe = await bundle(join(import.meta.dirname, "freeze/dump.inject.ts"));
  await withDemoBrowser(listSamplePages(), async (driver) => {
    await useOtherFeatures(driver);
    const [database, backup] = (await driver.extensionPage.evaluate(`${probe};lab.probe()`)) as [
      string,
      string,
    ];
    mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
    writeFileSync(join(OUTPUT_DIRECTORY, "database.json.gz"), gzipSync(database));
    writeFileSync(join(OUTPUT_DIRECTORY, "backup.jsonl.gz"), backup, "base64");
  });
});

/** So that the files hold more than visits alone would give them. */
async function useOtherFeatures(driver: ExtensionDriver): Promise<void> {
  await driver.send("addRules", [{ kind: "site", pattern: "bank.example" }]);
  await driver.send("setTopicHidden", { label: "crumb", isHidden: true });
  await driver.send("changeSettings", { cutoffPercent: 12 });
  await driver.send("setDismissed", { url: "https://loaf.example/dull", isDismissed: true });
  const old = { url: "https://loaf.example/spelt", title: "Baking with spelt" };
  await driver.send("importPages", {
    pages: [
      {
        ...old,
        onlyIfHeld: false,
        visits: [{ browserTime: Date.now() - 30 * DAY_MS, urlHash: 0, isLocal: false }],
      },
    ],
    importedFrom: 0,
  });
  await driver.send("saveCrawlResult", {
    url: "https://loaf.example/einkorn",
    title: "Einkorn sourdough",
    passage: "A sourdough of einkorn is slack.",
    topic: "sourdough",
    mentions: 6,
  });
  await driver.send("runMaintenance", null);
}
