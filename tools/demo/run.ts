// Browses pages through the real extension, in a throw-away profile, and shows the result.

import { ExtensionDriver } from "../browser/extension-driver.ts";
import { chooseBrowser, hasDisplay } from "../browser/find.ts";
import { type DemoPage, listSamplePages, readCorpusPages } from "./demo-pages.ts";
import { readCloudTopics, saveScreenshots } from "./screenshots.ts";

export async function runDemo(corpus?: string): Promise<void> {
  await withDemoBrowser(
    corpus ? await readCorpusPages(corpus) : listSamplePages(),
    async (driver) => {
      await showExplorer(driver);
      if (!hasDisplay()) return;
      console.log("Close the browser to end the demo.");
      await driver.launched.ended;
    },
  );
}

export async function withDemoBrowser(
  stops: DemoPage[],
  use: (driver: ExtensionDriver) => Promise<void>,
): Promise<void> {
  const driver = await ExtensionDriver.start(await chooseBrowser(), { headless: !hasDisplay() });
  try {
    await browse(driver, stops);
    await use(driver);
  } finally {
    await driver.close();
  }
}

/** With no display, as screenshots. */
export async function showExplorer(driver: ExtensionDriver, hash = ""): Promise<void> {
  const explorer = await driver.open(`explorer.html${hash}`);
  if (hasDisplay()) return;
  const topics = await readCloudTopics(explorer);
  console.log(`Top topics: ${topics.slice(0, 30).join(", ")}`);
  await saveScreenshots(driver, topics[0] ?? "");
}

async function browse(driver: ExtensionDriver, stops: DemoPage[]): Promise<void> {
  console.log(`Reading ${stops.length} pages…`);
  for (const [index, { url, answer }] of stops.entries()) {
    driver.proxy.serve(url, answer);
    const report = await driver.visit(url);
    if ("reason" in report) console.log(`  not saved (${report.reason}): ${url}`);
    if ((index + 1) % 50 === 0) console.log(`  ${index + 1} read`);
  }
}
