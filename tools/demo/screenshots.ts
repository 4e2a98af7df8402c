import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import type { ExtensionDriver } from "../browser/extension-driver.ts";
import { CACHE } from "../paths.ts";

const OUTPUT_DIRECTORY = join(CACHE, "screenshots");
const EXPLORER_SIZE = { width: 1280, height: 800 };
const POPUP_SIZE = { width: 460, height: 580 };

export async function readCloudTopics(page: Page): Promise<string[]> {
  const links = '[aria-label="Topics"] a';
  await page.waitForSelector(links);
  return page.$$eval(links, (found) => found.map((link) => link.textContent));
}

export async function saveScreenshots(driver: ExtensionDriver, topic: string): Promise<void> {
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
  const views = ["history", "sites", "authors", "next", "ignored", "settings"];
  const paths = {
    popup: "popup.html",
    explorer: "explorer.html",
    topic: `explorer.html#q=${encodeURIComponent(`topic:"${topic}"`)}`,
    ...Object.fromEntries(views.map((view) => [view, `explorer.html#view=${view}`])),
  };
  for (const [name, path] of Object.entries(paths)) {
    const page = await driver.open(path);
    await page.setViewport(name === "popup" ? POPUP_SIZE : EXPLORER_SIZE);
    // Two frames: one to notice the new size, one to draw for it.
    await page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
    await page.screenshot({ path: join(OUTPUT_DIRECTORY, `${name}.png`) });
    await page.close();
  }
  console.log(`Screenshots are in ${OUTPUT_DIRECTORY}`);
}
