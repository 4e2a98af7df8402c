// The pages that the browser's history has from before Wordtide. They are never all held at once.

import { MAX_TITLE_LENGTH, MAX_URL_LENGTH } from "../../../core/document/limits.ts";
import { hash52 } from "../../../core/ml/hash.ts";
import { createUnpausedPolicyChecker, type Denial } from "../../../core/privacy/capture-policy.ts";
import { isLikelyPrivate } from "../../../core/privacy/history-entry-filter.ts";
import { forEachYielding } from "../../../core/time/coroutine.ts";
import { DAY_MS } from "../../../core/time/days.ts";
import { isWebUrl, normalizeUrl } from "../../../core/urls/normalize.ts";
import { isSearchUrl } from "../../../core/urls/search.ts";
import { getSite } from "../../../core/urls/site.ts";
import { runTimeSliced } from "../../../platform/scheduling/time-slicing.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { createDeletedPageFilter } from "../../../storage/db/import-exclusions.ts";
import { findPage } from "../../../storage/db/pages.ts";
import { readPolicy, readSettings } from "../../../storage/db/settings.ts";
import type { TimeRange } from "../../../storage/db/visit-log.ts";
import { type HistoryEntry, readEntries, readVisitsBefore } from "./history-entries.ts";

/** A page, under those of its URLs that were last visited in one span. */
export interface HistoryPage {
  site: string;
  title: string;
  urls: [string, ...string[]];
  /** Its last visit before Wordtide. The import goes back through these. */
  lastVisit: number;
  /** If it was opened since and Wordtide lacks it, it was forgotten, paused or private. */
  isOpenedSince: boolean;
  /** It came in a later span under another URL. */
  isRepeat: boolean;
}

interface HistoryBatch extends TimeRange {
  /** Newest first, without those that an earlier import has passed. */
  pages: HistoryPage[];
  /** The site of each URL that looks private. */
  privateSites: string[];
  /** Why the policy left out some entries. */
  denyReasons: Set<Denial["reason"]>;
}

/** Newest first. The last begins at 0. */
export async function* readHistoryPages(): AsyncGenerator<HistoryBatch> {
  const [settings, policy] = await runReadTransaction((tx) =>
    Promise.all([readSettings(tx), readPolicy(tx)]),
  );
  const { installedAt, importedFrom } = settings;
  const isForgotten = createDeletedPageFilter(settings);
  const findDenial = createUnpausedPolicyChecker(policy);
  const openedSince = await hashPagesVisitedSince(installedAt);
  const met = new Set<number>();

  for await (const [span, entries] of readEntries({ from: 0, until: installedAt })) {
    const byKey = new Map<string, HistoryPage>();
    const privateSites: string[] = [];
    const denyReasons: HistoryBatch["denyReasons"] = new Set();
    const note = ({ url, title, lastVisit }: HistoryEntry): void => {
      // An entry with no title is mostly a step of a redirect.
      if (!title.trim() || !isPageUrl(url)) return;
      const denial = findDenial(url);
      if (denial) return void denyReasons.add(denial.reason);
      const [parsed, site] = [new URL(url), getSite(url)];
      if (isSearchUrl(parsed, title)) return;
      if (isLikelyPrivate(parsed, title)) return void privateSites.push(site);
      const { key } = normalizeUrl(url);
      if (isForgotten(key)) return;
      const hash = hash52(key);
      const page = byKey.get(key);
      if (page) return void page.urls.push(url);
      const isRepeat = met.has(hash);
      if (isRepeat && lastVisit >= span.until) return;
      met.add(hash);
      byKey.set(key, {
        site,
        title: title.slice(0, MAX_TITLE_LENGTH),
        urls: [url],
        lastVisit: Math.min(lastVisit, span.until - 1),
        isOpenedSince: openedSince.has(hash),
        isRepeat,
      });
    };
    await runTimeSliced(forEachYielding(await resolveLastVisitBefore(entries, installedAt), note));
    const left = [...byKey].filter(([, { lastVisit }]) => lastVisit < importedFrom);
    yield { ...span, pages: await removeDenied(left), privateSites, denyReasons };
  }
}

const isPageUrl = (url: string): boolean => url.length <= MAX_URL_LENGTH && isWebUrl(url);

async function hashPagesVisitedSince(from: number): Promise<Set<number>> {
  const hashes = new Set<number>();
  const note = ({ url }: HistoryEntry): void => {
    if (isPageUrl(url)) hashes.add(hash52(normalizeUrl(url).key));
  };
  for await (const [, entries] of readEntries({ from, until: Date.now() + DAY_MS }))
    await runTimeSliced(forEachYielding(entries, note));
  return hashes;
}

/** Gives each entry its last visit before the given time, newest first. */
async function resolveLastVisitBefore(
  entries: HistoryEntry[],
  before: number,
): Promise<HistoryEntry[]> {
  const earlier = await Promise.all(
    entries.map(async (entry) =>
      entry.lastVisit < before
        ? entry
        : {
            ...entry,
            lastVisit: (await readVisitsBefore([entry.url], before)).at(-1)?.browserTime ?? 0,
          },
    ),
  );
  return earlier.filter(({ lastVisit }) => lastVisit > 0).sort((a, b) => b.lastVisit - a.lastVisit);
}

async function removeDenied(pages: [key: string, HistoryPage][]): Promise<HistoryPage[]> {
  const mayCome = await runReadTransaction((tx) =>
    Promise.all(pages.map(([key, { isOpenedSince }]) => !isOpenedSince || findPage(tx, key))),
  );
  return pages.filter((_, index) => mayCome[index]).map(([, page]) => page);
}
