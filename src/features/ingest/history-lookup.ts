// Finds visits in the browser's own history.

import { least } from "d3-array";
import browser, { type History } from "webextension-polyfill";
import { hash24 } from "../../core/ml/hash.ts";
import type { VisitState } from "../../core/privacy/classify-history-removal.ts";
import { DAY_MS, HOUR_MS } from "../../core/time/days.ts";
import { getUrlKeys, isWebUrl } from "../../core/urls/normalize.ts";
import { getSite } from "../../core/urls/site.ts";
import { IS_FIREFOX } from "../../platform/browser/family.ts";
import { type HistoryVisit, readHistoryVisits } from "../../platform/browser/history-visits.ts";
import type { HistoryLink, VisitRecord } from "../../storage/db/visit-records.ts";

/** A tab may be opened long before it is looked at. */
const MAX_TAB_AGE_MS = DAY_MS;
/** A page that rewrites its URL as it loads makes two entries this close. */
const SAME_NAVIGATION_MS = 3000;
const MAX_SEARCH_RESULTS = 200;

export const getEntryKeys = ({ url = "" }: History.HistoryItem): string[] =>
  isWebUrl(url) ? getUrlKeys(url) : [];

export const isSameTime = (left: number, right: number): boolean => Math.abs(left - right) < 1;

function searchRange(
  startTime: number,
  endTime: number,
  maxResults = MAX_SEARCH_RESULTS,
): Promise<History.HistoryItem[]> {
  return browser.history.search({
    text: "",
    startTime: Math.max(0, startTime),
    endTime: Math.max(1, endTime),
    maxResults,
  });
}

/** The history's entry for the visit to `url` that was first shown at `time`. */
export async function findHistoryLink(url: string, time: number): Promise<HistoryLink | undefined> {
  const getDistance = ({ browserTime }: HistoryVisit): number => Math.abs(browserTime - time);
  let visits = await readHistoryVisits([url]);
  // The history may have it under a URL that the page never sees, as with a `#:~:text=` directive.
  if (!visits.some((visit) => getDistance(visit) < SAME_NAVIGATION_MS)) {
    const [key = ""] = getUrlKeys(url);
    const entries = await searchRange(time - MAX_TAB_AGE_MS, time + SAME_NAVIGATION_MS);
    const variants = entries.filter((entry) => getEntryKeys(entry).includes(key));
    visits = visits.concat(await readHistoryVisits(variants.map(({ url = "" }) => url)));
  }
  const nearest = least(
    visits.filter(({ isLocal }) => isLocal),
    getDistance,
  );
  return nearest && getDistance(nearest) < MAX_TAB_AGE_MS
    ? { browserTime: nearest.browserTime, urlHash: nearest.urlHash }
    : undefined;
}

export interface PageLookup {
  key: string;
  /** The URLs under which the history is known to have, or to have had, the page. */
  urls: string[];
  /** Whether the browser has reported one of `urls` as removed. */
  wasReported: boolean;
}

/** Returns the state of each of a page's visits, in order. */
export async function readVisitStates(
  page: PageLookup,
  visits: readonly VisitRecord[],
): Promise<VisitState[]> {
  const historyVisits = visits.some(({ isLinked }) => isLinked)
    ? await readHistoryVisits(page.urls)
    : [];
  const urlHashes = page.urls.map((url) => hash24(url));
  const states: VisitState[] = [];
  for (const { isLinked, browserTime = 0, urlHash } of visits) {
    const match = historyVisits.find((visit) => isSameTime(visit.browserTime, browserTime));
    if (!isLinked || match) states.push(isLinked && match?.isLocal ? "present" : "untracked");
    else if (urlHash !== undefined && urlHashes.includes(urlHash)) states.push("missing");
    else
      states.push(
        await searchVisitByTime(page.key, browserTime, page.wasReported && urlHash === undefined),
      );
  }
  return states;
}

/**
 * For a visit whose URL is unknown, as it had a tracking parameter or a fragment.
 * `mayBeReported` is set if a removal event may have named that URL.
 */
async function searchVisitByTime(
  key: string,
  browserTime: number,
  mayBeReported: boolean,
): Promise<VisitState> {
  const entries = await searchRange(
    browserTime - SAME_NAVIGATION_MS,
    browserTime + SAME_NAVIGATION_MS,
  );
  if (entries.some((entry) => getEntryKeys(entry).includes(key))) return "present";
  if (mayBeReported || IS_FIREFOX) return "missing";
  // Chromium's search omits a visit whose page later called `replaceState`, and lists the successor.
  const successors = await searchRange(browserTime, browserTime + HOUR_MS);
  const hasSuccessor = successors.some(
    ({ url = "" }) => isWebUrl(url) && getSite(url) === getSite(key),
  );
  return hasSuccessor ? "present" : "uncertain";
}

export async function hasVisitBefore(time: number): Promise<boolean> {
  return (await searchRange(0, time - SAME_NAVIGATION_MS, 1)).length > 0;
}
