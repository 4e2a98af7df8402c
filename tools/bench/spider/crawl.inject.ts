// Runs in a page of the extension: the shipped crawler, and a breadth-first crawl with the same fetcher.

import { LINK_REGIONS } from "../../../src/core/links/link.ts";
import { createTopicTerms } from "../../../src/core/links/topic.ts";
import { DEFAULT_POLICY } from "../../../src/core/privacy/capture-policy.ts";
import { Fetcher, type FetcherOptions } from "../../../src/features/crawler/fetcher.ts";
import { runFocusedCrawl } from "../../../src/features/crawler/focused-crawl.ts";

const DEPTH = 5;

const fetcherOptions: FetcherOptions = {
  signal: new AbortController().signal,
  readPolicy: async () => DEFAULT_POLICY,
  delayMs: 0,
};

/** With no reading history, and so no related words. Gives the URLs that it would suggest. */
export async function followTopic(start: string, budget: number, label: string): Promise<string[]> {
  const crawlOptions = {
    start,
    budget,
    depth: DEPTH,
    places: LINK_REGIONS,
    topic: createTopicTerms(label, []),
  };
  const found: string[] = [];
  for await (const { find } of runFocusedCrawl(crawlOptions, fetcherOptions))
    if (find) found.push(find.capture.url);
  return found;
}

export async function crawlBreadthFirst(start: string, budget: number): Promise<void> {
  const fetcher = new Fetcher(fetcherOptions);
  const queue = new Set([start]);
  let fetched = 0;
  for (const url of queue) {
    const page = await fetcher.fetchPage(url).catch(() => undefined);
    if (!page) continue;
    if (++fetched === budget) return;
    const parsed = new DOMParser().parseFromString(
      new TextDecoder().decode(page.bytes),
      "text/html",
    );
    for (const link of parsed.querySelectorAll("a[href]")) {
      const target = URL.parse(link.getAttribute("href") ?? "", url)?.href.replace(/#.*/, "");
      if (target?.startsWith(start)) queue.add(target);
    }
  }
}
