// What the browser's history has from before Wordtide, by site. It is all read here, with no network.

import { hash52 } from "../../../core/ml/hash.ts";
import type { Denial } from "../../../core/privacy/capture-policy.ts";
import { isPrivateNetworkUrl } from "../../../core/privacy/private-network.ts";
import { forEachYielding } from "../../../core/time/coroutine.ts";
import { runTimeSliced } from "../../../platform/scheduling/time-slicing.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { listSignInHostHashes } from "../../../storage/db/sign-ins.ts";
import { type HistoryPage, readHistoryPages } from "./history-reader.ts";
import { TitleSuffixes } from "./title-suffixes.ts";

export interface HistorySite {
  site: string;
  pageCount: number;
  /** It is local, the user has been signed in there, or many of its URLs look private. */
  isLikelyPrivate: boolean;
}

export interface HistoryScan {
  /** Most pages first. */
  sites: HistorySite[];
  names: TitleSuffixes;
  /** Why some entries are left out. */
  denyReasons: Set<Denial["reason"]>;
}

const PRIVATE_PAGE_RATIO = 1 / 3;

export async function scanBrowserHistory(): Promise<HistoryScan> {
  const sites = new Map<string, HistorySite>();
  const privateCounts = new Map<string, number>();
  const names = new TitleSuffixes();
  const denyReasons: HistoryScan["denyReasons"] = new Set();
  const count = (page: HistoryPage): void => {
    if (page.isRepeat) return;
    const { site, urls } = page;
    const existing = sites.get(site);
    if (existing) existing.pageCount++;
    else
      sites.set(site, {
        site,
        pageCount: 1,
        isLikelyPrivate: isPrivateNetworkUrl(new URL(urls[0])),
      });
    names.record(page);
  };
  for await (const { pages, privateSites, ...span } of readHistoryPages()) {
    for (const reason of span.denyReasons) denyReasons.add(reason);
    if (privateSites.length > 0) denyReasons.add("private");
    await runTimeSliced(forEachYielding(pages, count));
    for (const site of privateSites) privateCounts.set(site, (privateCounts.get(site) ?? 0) + 1);
  }
  for (const [site, privateCount] of privateCounts) {
    const historySite = sites.get(site);
    if (historySite)
      historySite.isLikelyPrivate ||=
        privateCount > (privateCount + historySite.pageCount) * PRIVATE_PAGE_RATIO;
  }
  const signedInHashes = new Set(await runReadTransaction(listSignInHostHashes));
  for (const site of sites.values()) site.isLikelyPrivate ||= signedInHashes.has(hash52(site.site));
  return {
    sites: [...sites.values()].sort((a, b) => b.pageCount - a.pageCount),
    names,
    denyReasons,
  };
}
