// Copies a site's icon from the browser, which has it already: no request leaves the computer.

import browser from "webextension-polyfill";
import { getSite } from "../../core/urls/site.ts";
import { IS_FIREFOX } from "../../platform/browser/family.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { readIcons, saveIcon } from "../../storage/db/favicons.ts";
import { write } from "../maintenance/write.ts";

const MAX_ICON_LENGTH = 25_000;

export async function recordFavicon(url: string, tabId: number | undefined): Promise<void> {
  const site = getSite(url);
  if (tabId === undefined || (await runReadTransaction((tx) => readIcons(tx, [site]))).has(site))
    return;
  // The tab may have closed, or gone on to another site.
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab?.favIconUrl || !tab.url || getSite(tab.url) !== site) return;
  const image = IS_FIREFOX ? tab.favIconUrl : await readChromiumFavicon(url);
  if (image?.startsWith("data:image/") && image.length <= MAX_ICON_LENGTH)
    await write((tx) => saveIcon(tx, site, image));
}

async function readChromiumFavicon(url: string): Promise<string | undefined> {
  // For a URL that it does not know, Chromium gives a globe.
  const [favicon, globe] = await Promise.all(
    [url, "https://unknown.invalid/"].map(readFaviconService),
  );
  return favicon === globe ? undefined : favicon;
}

async function readFaviconService(pageUrl: string): Promise<string> {
  const path = `_favicon/?${new URLSearchParams({ pageUrl, size: "32" })}`;
  const bytes = new Uint8Array(await (await fetch(browser.runtime.getURL(path))).arrayBuffer());
  return `data:image/png;base64,${btoa(String.fromCharCode(...bytes))}`;
}
