// The line under a result's title.

import { sum } from "d3-array";
import type { Kind } from "../../../core/document/kinds.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { formatCount, formatDay, formatMoment } from "../../common/format.ts";

const KIND_NAMES: Record<Kind, string> = {
  article: "",
  documentation: "documentation",
  forum: "thread",
  listing: "listing",
  collection: "collection",
  product: "product",
  service: "service",
  file: "text not read",
};

/** One of each set of copies: more than one are the pages of a thread. */
export function getDistinctPages(group: readonly Page[]): Page[] {
  const originals = group.filter(({ copyOf }) => !group.some(({ id }) => id === copyOf));
  return originals.length > 0 ? originals : group.slice(0, 1);
}

export function formatResultMetadata(page: Page, group: readonly Page[]): string[] {
  const parts = getDistinctPages(group);
  const { site, authors, published, kind } = parts.length > 1 ? (parts[0] as Page) : page;
  const repeatCount = sum(parts, ({ repeatCount }) => repeatCount);
  const extent = [
    KIND_NAMES[kind],
    parts.length > 1 && formatCount(parts.length, "page"),
    repeatCount > 0 && formatCount(repeatCount, kind === "forum" ? "post" : "item"),
  ];
  return [
    site,
    authors.length > 3 ? `${authors[0]} and others` : authors.join(", "),
    extent.filter(Boolean).join(", "),
    ...formatVisitMetadata({ ...page, published }),
  ].filter(Boolean);
}

export function formatVisitMetadata({
  published,
  visits,
  isCut,
  titleOnly,
  isFetched,
}: Page): string[] {
  const when = formatMoment(visits.at(-1) ?? 0);
  const times = visits.length;
  return [
    published ? `published ${formatDay(new Date(`${published}T00:00`))}` : "",
    times > 1 ? `read ${times.toLocaleString()} times, last ${when}` : `read ${when}`,
    isCut ? "first part only" : "",
    titleOnly ? "title only" : isFetched ? "text fetched later" : "",
  ].filter(Boolean);
}
