// Holds signed-in pages in bounded memory. Nothing here reaches the disk.

import { greatest, group, sum } from "d3-array";
import { strFromU8, strToU8 } from "fflate";
import browser from "webextension-polyfill";
import type { Capture } from "../../../core/document/capture-schema.ts";
import { splitBlocks } from "../../../core/text/blocks.ts";
import { normalizeUrl } from "../../../core/urls/normalize.ts";
import { getHost } from "../../../core/urls/site.ts";
import { compress, decompress } from "../../../storage/db/compression.ts";
import { type PendingPage, readPendingPages } from "../../status/pending-page-index.ts";
import { readVisitStates } from "../history-lookup.ts";
import type { VisitCapture } from "../record-visit.ts";

/** `storage.session` holds 10 MB in all. */
const MAX_BYTE_COUNT = 6_000_000;
const MAX_CAPTURE_COUNT = 500;

/** A later capture of the same visit replaces an earlier one, unless the page has dropped some text. */
export async function addPendingPage(
  { capture, time, historyLink }: VisitCapture,
  tabId: number | undefined,
): Promise<void> {
  const { url, screen: _screen, account: _account, ...content } = capture;
  const data = btoa(strFromU8(compress(JSON.stringify({ url, ...content })), true));
  const id = `pending ${crypto.randomUUID()}`;
  const page = {
    id,
    url,
    host: getHost(url),
    time,
    historyLink,
    tabId,
    byteCount: data.length + url.length,
  };
  const blocks = new Set(splitBlocks(capture.text));
  await updateIndex(async (pages) => {
    const previous = pages.findLast((other) => other.time === time && other.url === url);
    const previousText = previous && (await readPendingCapture(previous))?.text;
    const isSuperseded = splitBlocks(previousText ?? "").every(
      (block) => block === "" || blocks.has(block),
    );
    await browser.storage.session.set({ [id]: data });
    const followsEviction = previous?.followsEviction;
    return evictToLimits([
      ...pages.filter((other) => other !== previous || !isSuperseded),
      { ...page, followsEviction },
    ]);
  });
}

/** The host that holds the most loses its oldest page, so that a busy one cannot displace the others. */
function evictToLimits(pages: PendingPage[]): PendingPage[] {
  const countBytes = (pendingPages: PendingPage[]): number =>
    sum(pendingPages, ({ byteCount }) => byteCount);
  const isOverByteLimit = countBytes(pages) > MAX_BYTE_COUNT;
  if (!isOverByteLimit && pages.length <= MAX_CAPTURE_COUNT) return pages;
  const byHost = group(pages, ({ host }) => host).values();
  const [oldest, next] =
    greatest(byHost, (pendingPages: PendingPage[]) =>
      isOverByteLimit ? countBytes(pendingPages) : pendingPages.length,
    ) ?? [];
  return evictToLimits(
    pages
      .filter((page) => page !== oldest)
      .map((page) => (page === next ? { ...page, followsEviction: true } : page)),
  );
}

/** Undefined if the page has been dropped. */
export async function readPendingCapture({ id }: PendingPage): Promise<Capture | undefined> {
  const data = (await browser.storage.session.get(id))[id] as string | undefined;
  return data === undefined ? undefined : JSON.parse(decompress(strToU8(atob(data), true)));
}

export function dropPendingPages(predicate: (page: PendingPage) => boolean): Promise<void> {
  return updateIndex(async (pages) => pages.filter((page) => !predicate(page)));
}

export function setCheckError(
  predicate: (page: PendingPage) => boolean,
  checkError: string | undefined,
): Promise<void> {
  return updateIndex(async (pages) =>
    pages.map((page) => (predicate(page) ? { ...page, checkError } : page)),
  );
}

export async function isDeletedFromHistory({
  url,
  time,
  historyLink,
}: PendingPage): Promise<boolean> {
  const lookup = { key: normalizeUrl(url).key, urls: [url], wasReported: false };
  const [state] = await readVisitStates(lookup, [
    { time, ...historyLink, isLinked: historyLink !== undefined },
  ]);
  return state === "missing" || state === "uncertain";
}

export async function dropPendingPagesDeletedFromHistory(
  removedUrls: readonly string[],
): Promise<void> {
  const pages = await readPendingPages();
  if (pages.length === 0) return;
  const urls = new Set(removedUrls);
  const areDeleted = await Promise.all(
    pages.map((page) => urls.has(page.url) || isDeletedFromHistory(page)),
  );
  const ids = new Set(pages.filter((_, index) => areDeleted[index]).map(({ id }) => id));
  await dropPendingPages(({ id }) => ids.has(id));
}

/** Also removes the captures of the pages that `update` leaves out. */
async function updateIndex(
  update: (pages: PendingPage[]) => Promise<PendingPage[]>,
): Promise<void> {
  await navigator.locks.request("pending-pages", async () => {
    const before = await readPendingPages();
    const pendingPages = await update(before);
    const retainedIds = new Set(pendingPages.map(({ id }) => id));
    await browser.storage.session.remove(
      before.map(({ id }) => id).filter((id) => !retainedIds.has(id)),
    );
    await browser.storage.session.set({ pendingPages });
  });
}
