// The entries of a listing or a shop's collection.

import type { ListingItem } from "../../document/capture-schema.ts";
import { getRangeLength, getRangeText, type SnapshotElement } from "../../document/dom-snapshot.ts";
import { MAX_RECORD_COUNT, MAX_TITLE_LENGTH } from "../../document/limits.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import { resolveLinkUrl } from "./links.ts";
import { findRecordGroups } from "./record-groups.ts";

const MIN_ITEMS = 3;
const MAX_ELEMENT_COUNT = 60;

export function* findItems(page: ExtractionContext): Coroutine<ListingItem[]> {
  const { outline } = page.tree;
  const runs = findRecordGroups(page).filter(({ items }) => items.length >= MIN_ITEMS);
  // Sections hold a little more text than the entries inside them.
  const [run] = runs
    .filter(({ size }) => size > (runs[0]?.size ?? 0) * 0.7)
    .sort((a, b) => b.items.length - a.items.length);
  const holders: { box: SnapshotElement }[] =
    run?.items ??
    page.main.filter(({ linkSize, size }) => linkSize * 2 > size).map(({ block }) => block);

  const items: ListingItem[] = [];
  yield* forEachYielding(
    holders.slice(0, MAX_RECORD_COUNT),
    ({ box }) => {
      const inner = outline.boxes.slice(
        box.index,
        Math.min(box.after, box.index + MAX_ELEMENT_COUNT),
      );
      const links = inner
        .filter(({ attributes }) => attributes.href)
        .sort((a, b) => getRangeLength(b) - getRangeLength(a));
      const heading = inner.find(
        (element) => /^h\d$/.test(element.tag) && getRangeLength(element) > 0,
      );
      const overlaps = (link: SnapshotElement): boolean =>
        heading !== undefined && link.start < heading.end && heading.start < link.end;
      const link = links.find(overlaps) ?? links[0];
      const named = heading ?? (link && getRangeLength(link) > 0 ? link : box);
      const [title = ""] = getRangeText(outline, named).slice(0, MAX_TITLE_LENGTH).split("\n", 1);
      items.push({ title, url: resolveLinkUrl(link?.attributes.href, page.metadata.url.href) });
    },
    16,
  );
  return items.length >= MIN_ITEMS ? items : [];
}
