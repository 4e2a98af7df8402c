// Why a page is not among the results: what the ignore lists hold of some words, or of a URL.

import { checkCapturePolicy, type Denial } from "../../core/privacy/capture-policy.ts";
import { parseRules } from "../../core/privacy/parse-rules.ts";
import { foldText } from "../../core/text/terms.ts";
import { formatDisplayUrl } from "../../core/urls/display-url.ts";
import { isWebUrl } from "../../core/urls/normalize.ts";
import { findPage, readTexts, readVolatilePages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { readPolicy } from "../../storage/db/settings.ts";

export interface UrlStatus {
  url: string;
  page: Page | undefined;
  denial: Denial | undefined;
}

/** Undefined unless the text is a URL, with or without its scheme. */
export async function explainUrlStatus(
  tx: Transaction,
  typed: string,
): Promise<UrlStatus | undefined> {
  const text = typed.trim();
  const [rule] = parseRules(text).rules;
  if (!rule || rule.kind === "wildcard" || !/^\S+\.\p{L}{2}/u.test(rule.pattern)) return undefined;
  const spellings = ["https://", "https://www.", "http://", "http://www."].map(
    (start) => start + rule.pattern,
  );
  const urls = [text, ...spellings].filter(isWebUrl);
  const pages = await Promise.all(urls.map((url) => findPage(tx, url)));
  const page = pages.find(Boolean);
  const url = page?.address ?? urls[0];
  return url ? { url, page, denial: checkCapturePolicy(url, await readPolicy(tx)) } : undefined;
}

/** Whether a text has all that was typed, whatever its case, accents or scheme. */
export function createTextMatcher(typed: string): (text: string) => boolean {
  const parts = typed
    .split(/\s+/)
    .map((part) => foldText(formatDisplayUrl(part.replaceAll('"', ""))));
  return (text) => {
    const folded = foldText(text);
    return parts.every((part) => folded.includes(part));
  };
}

/** The pages of the automatic ignore list that have the words in their URL, title or text. */
export async function findVolatilePages(tx: Transaction, typed: string): Promise<Page[]> {
  const pages = await readVolatilePages(tx);
  if (typed.trim() === "") return pages;
  const texts = await readTexts(tx, pages);
  const matchesFilter = createTextMatcher(typed);
  return pages.filter(({ address, title }, index) =>
    matchesFilter(`${formatDisplayUrl(address)}|${title}|${texts[index]}`),
  );
}
