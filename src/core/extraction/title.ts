// The title without the site's name, which would otherwise become a topic of every page.

import { type DomSnapshot, getRangeLength, getRangeText } from "../document/dom-snapshot.ts";
import { getMetaValue } from "../document/head.ts";
import { MAX_TITLE_LENGTH } from "../document/limits.ts";
import type { ExtractionContext } from "./main-text/select-blocks.ts";
import type { PageMetadata } from "./metadata.ts";

const SEPARATOR = /( [|–—·•»:-]{1,2} )/;

const extractLetters = (text: string): string =>
  text.toLowerCase().replace(/^the |[\s!-/:-@–—’®™]/g, "");

export function cleanTitle(metadata: PageMetadata, outline: DomSnapshot): string {
  const parts = metadata.head.title
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\s+/g, " ")
    .trim()
    .split(SEPARATOR);
  if (parts.length === 1) return parts.join("");
  if (isSiteName(parts.at(-1) ?? "", metadata)) return parts.slice(0, -2).join("");
  if (isSiteName(parts[0] ?? "", metadata)) return parts.slice(2).join("");

  // A heading that is a link is often the site's logo.
  const headlines = outline.blocks
    .filter((block) => block.box.tag === "h1" && block.linkLength < getRangeLength(block))
    .map((block) => extractLetters(getRangeText(outline, block)));
  const leading = parts.slice(0, -2).join("");
  return headlines.includes(extractLetters(leading)) ? leading : parts.join("");
}

export function isSiteName(text: string, { url, head }: PageMetadata): boolean {
  const letters = extractLetters(text);
  const isLike = (label: string): boolean =>
    letters === label ||
    (label.length > 3 && letters.includes(label) && letters.length <= label.length + 4);
  const labels = url.hostname.split(".").slice(0, -1).map(extractLetters);
  return (
    letters !== "" &&
    (letters === extractLetters(getMetaValue(head, "og:site_name") ?? "") || labels.some(isLike))
  );
}

/** What the page calls itself. */
export function getHeadlines({ tree }: ExtractionContext, title: string): string[] {
  const headings = tree.textBlocks.slice(0, 200).filter(({ block }) => block.box.tag === "h1");
  return [title, ...headings.slice(0, 2).map(({ text }) => text)];
}
