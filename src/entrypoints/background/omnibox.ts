// `w` and a few words in the address bar.

import browser, { type Omnibox } from "webextension-polyfill";
import { formatDisplayUrl } from "../../core/urls/display-url.ts";
import { isWebUrl } from "../../core/urls/normalize.ts";
import { findSuggestions } from "../../features/search/results.ts";
import { IS_FIREFOX } from "../../platform/browser/family.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { findPage } from "../../storage/db/pages.ts";

const SUGGESTION_COUNT = 6;

/** Chromium reads a description as XML, which also has no place for control characters. */
function escapeDescription(text: string): string {
  const printable = text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  return IS_FIREFOX
    ? printable
    : printable.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Chromium writes this text to its Preferences file, so it must not hold the query. */
export function setDefaultSuggestion(): void {
  browser.omnibox.setDefaultSuggestion({ description: "Explore in Wordtide" });
}

export async function suggestPages(
  text: string,
  suggest: (suggestions: Omnibox.SuggestResult[]) => void,
): Promise<void> {
  const results = await runReadTransaction((tx) => findSuggestions(tx, text, SUGGESTION_COUNT));
  suggest(
    results.map(({ page, snippet }) => {
      const title = escapeDescription(page.title || formatDisplayUrl(page.address));
      const site = escapeDescription(page.site);
      const description = `${title} – ${IS_FIREFOX ? site : `<url>${site}</url>`}`;
      return { content: snippet.link, description };
    }),
  );
}

/** `text` is the URL of a chosen suggestion, or else what was typed. */
export async function openChoice(
  text: string,
  where: Omnibox.OnInputEnteredDisposition,
): Promise<void> {
  const isPage = isWebUrl(text) && (await runReadTransaction((tx) => findPage(tx, text)));
  const query = encodeURIComponent(text.toWellFormed());
  const url = isPage ? text : browser.runtime.getURL(`explorer.html#q=${query}`);
  if (where === "currentTab") await browser.tabs.update({ url });
  else await browser.tabs.create({ url, active: where === "newForegroundTab" });
}
