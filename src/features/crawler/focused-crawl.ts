// Follows a topic on one site, best link first.

import type { Capture } from "../../core/document/capture-schema.ts";
import type { LinkRegion } from "../../core/links/link.ts";
import { createLinkScorer } from "../../core/links/score.ts";
import {
  countMentions,
  isInformative,
  isOnTopic,
  type TopicTerms,
} from "../../core/links/topic.ts";
import type { Policy } from "../../core/privacy/capture-policy.ts";
import { createFetchPolicyChecker } from "../../core/privacy/fetch-policy.ts";
import { forEachYielding } from "../../core/time/coroutine.ts";
import { isHomepage } from "../../core/urls/homepage.ts";
import { getSite } from "../../core/urls/site.ts";
import { runTimeSliced } from "../../platform/scheduling/time-slicing.ts";
import { FetchError, HostUnavailableError, UrlDisallowedError } from "./fetch-error.ts";
import { Fetcher, type FetcherOptions, isFileUrl } from "./fetcher.ts";
import { Frontier, type FrontierEntry } from "./frontier.ts";
import { parseResponse } from "./parse-response.ts";
import { DuplicateTracker, isTrap } from "./traps.ts";

export interface CrawlOptions {
  start: string;
  topic: TopicTerms;
  /** How many pages may be asked for, and how many links away from the start. */
  budget: number;
  depth: number;
  places: readonly LinkRegion[];
}

interface CrawlStep {
  /** How many pages have been asked for. */
  spent: number;
  /** If the last was on the topic. */
  find?: { capture: Capture; mentions: number };
}

/** A site's table of contents may have thousands. */
const LINKS_PER_PAGE = 20_000;
const NEXT_PAGE = { score: 100, namesTopic: false };

/** Throws `FetchError` if the start cannot be had, or the site closes. */
export async function* runFocusedCrawl(
  crawlOptions: CrawlOptions,
  fetcherOptions: FetcherOptions,
): AsyncGenerator<CrawlStep> {
  const { start, topic, budget, depth, places } = crawlOptions;
  const fetcher = new Fetcher(fetcherOptions);
  const duplicates = new DuplicateTracker();
  let site = getSite(start);
  const shouldInclude = createUrlFilter(await fetcherOptions.readPolicy());
  const frontier = new Frontier((url) => getSite(url) === site && shouldInclude(url));
  frontier.claim(start);

  const fetchPage = async ({ url }: FrontierEntry): Promise<Capture> => {
    const fetched = await fetcher.fetchPage(url, async (next) => {
      // The start may lead to the site's real host.
      if (url !== start && getSite(next) !== site) return "it is another site";
      return isTrap(next) && next !== start ? "it is a trap" : undefined;
    });
    site = getSite(fetched.url);
    frontier.claim(fetched.url);
    return parseResponse(fetched, LINKS_PER_PAGE);
  };

  let spent = 0;
  for (
    let entry: FrontierEntry | undefined = { url: start, depth: 0 };
    entry && spent < budget;
    entry = frontier.take()
  ) {
    if (duplicates.areLikelyAt(entry.url)) continue;
    const capture = await fetchPage(entry).catch((error: unknown) => {
      if (spent > 0 && error instanceof FetchError && !(error instanceof HostUnavailableError))
        return error;
      throw error;
    });
    if (capture instanceof UrlDisallowedError) continue;
    spent++;
    if (capture instanceof FetchError || duplicates.record(entry.url, capture.text)) {
      frontier.sense.record(entry.url, "", false);
      yield { spent };
      continue;
    }
    const mentions = countMentions(capture.text, topic);
    const isFind =
      isInformative(capture) && !isHomepage(capture.url) && isOnTopic(capture, mentions, topic);
    frontier.sense.record(entry.url, capture.signature, isInformative(capture));
    const { nextPage } = capture;
    // A thread's pages are one page to a reader, so going on costs no depth.
    if (nextPage && mentions > 0 && isInformative(capture))
      frontier.add({ url: nextPage, text: "", around: "" }, entry.depth, NEXT_PAGE);
    if (entry.depth < depth) {
      const getScore = createLinkScorer(topic, {
        ...capture,
        mentions,
        length: capture.text.length,
      });
      const below = entry.depth + 1;
      const links = capture.links.filter(({ place }) => places.includes(place));
      await runTimeSliced(
        forEachYielding(links, (link) => frontier.add(link, below, getScore(link))),
      );
    }
    yield isFind ? { spent, find: { capture, mentions } } : { spent };
  }
}

function createUrlFilter(policy: Policy): (url: string) => boolean {
  const findObjection = createFetchPolicyChecker(policy);
  return (url) => !isFileUrl(url) && !isTrap(url) && !findObjection(url);
}
