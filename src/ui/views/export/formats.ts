// A list of pages as Markdown and as rows of a table.

import { formatIsoDay } from "../../../core/time/days.ts";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import { unpackPhrases } from "../../../storage/db/keyphrases.ts";
import type { Page } from "../../../storage/db/schema.ts";

const TOPIC_COUNT = 10;

/** Whatever could begin markup, HTML, mathematics or an automatic link stays text. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&~|$#!@=%{}]|:(?=\S)|(?<=\bwww)\./gi, "\\$&");
}

/** A URL is escaped by its own rules, so that it still opens the same page. */
function escapeLinkDestination(url: string): string {
  return url.replace(/[\s<>`\\]/g, encodeURIComponent).replace(/[()]|&(?=#?\w+;)/g, "\\$&");
}

export function formatMarkdownLine({ title, address, site, authors }: Page): string {
  const link = `[${escapeMarkdown(title || formatDisplayUrl(address))}](${escapeLinkDestination(address)})`;
  return `- ${link} – ${[site, ...authors].map(escapeMarkdown).join(", ")}\n`;
}

export const COLUMNS = [
  "title",
  "address",
  "site",
  "authors",
  "kind",
  "published",
  "first read",
  "last read",
  "visits",
  "topics",
];

export function toCsvRow(page: Page): string[] {
  const { title, address, site, authors, kind, published = "", visits } = page;
  const topics = unpackPhrases(page)
    .slice(0, TOPIC_COUNT)
    .map(({ label }) => label);
  const read = [visits[0], visits.at(-1)].map((time) => formatIsoDay(time ?? 0));
  return [
    title,
    address,
    site,
    authors.join("; "),
    kind,
    published,
    ...read,
    `${visits.length}`,
    topics.join("; "),
  ];
}
