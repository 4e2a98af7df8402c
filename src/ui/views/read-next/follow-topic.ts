// Runs the crawler, and hands what it finds to the worker.

import { eng as functionWords } from "stopword";
import { getSite } from "../../../core/urls/site.ts";
import { type CrawlOptions, runFocusedCrawl } from "../../../features/crawler/focused-crawl.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { readTopic } from "../../../features/recommendations/recommend-links.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { createSnippetBuilder } from "../../../features/search/snippet.ts";
import { coversCrawlResult } from "../../../storage/db/crawl-results.ts";
import { onWrite, runReadTransaction } from "../../../storage/db/database.ts";
import { readPolicy } from "../../../storage/db/settings.ts";
import { readTombstones } from "../../../storage/db/tombstones.ts";
import { formatCount } from "../../common/format.ts";
import type { ProgressCallback } from "../../hooks/jobs.ts";
import { parseStartUrl } from "./start-url.ts";

interface CrawlRequest extends Pick<CrawlOptions, "budget" | "depth" | "places"> {
  label: string;
  /** As typed. */
  site: string;
}

export async function followTopic(
  { label, site, ...limits }: CrawlRequest,
  report: ProgressCallback,
  signal: AbortSignal,
): Promise<string> {
  const start = parseStartUrl(site);
  if (limits.places.length === 0) throw new Error("tick at least one place whose links to follow.");
  if (/[,;]\s/.test(label)) throw new Error("give one word or phrase at a time.");
  const topic = await runReadTransaction((tx) => readTopic(tx, label));
  if (topic.terms.every((term) => functionWords.includes(term)))
    throw new Error("the topic has no word to look for.");

  const buildSnippet = createSnippetBuilder(parseQuery(label));
  let [found, fetched] = [0, 0];
  const formatProgress = (): string =>
    `${formatCount(found, "page")} on “${label}” among ${fetched.toLocaleString()} at ${getSite(start)}`;
  using deletion = watchForDeletion({
    topic: label,
    title: "",
    site: getSite(start),
    foundAt: Date.now(),
  });
  for await (const { spent, find } of runFocusedCrawl(
    { start, topic, ...limits },
    {
      signal: AbortSignal.any([signal, deletion.signal]),
      readPolicy: () => runReadTransaction(readPolicy),
    },
  )) {
    deletion.signal.throwIfAborted();
    if (find) {
      const { url, title, text } = find.capture;
      const snippet = buildSnippet({ title, address: url }, text)
        .parts.map((part) => part.text)
        .join("");
      await sendMessage("saveCrawlResult", {
        url,
        title,
        passage: snippet,
        topic: label,
        mentions: find.mentions,
      });
      found++;
    }
    fetched = spent;
    report(`Found ${formatProgress()} so far.`, spent / limits.budget);
  }
  return found > 0
    ? `Found ${formatProgress()}. “Read next” lists those that you have not opened or dismissed.`
    : `Found ${formatProgress()}. A page must use just those words several times: try fewer, or start nearer.`;
}

/** Aborts its signal when the user forgets the crawl's topic, site or time, so that no later result is stored. */
function watchForDeletion(
  crawl: Parameters<typeof coversCrawlResult>[1],
): Disposable & { signal: AbortSignal } {
  const controller = new AbortController();
  const removeListener = onWrite(async () => {
    if (
      (await runReadTransaction(readTombstones)).some(
        (tombstone) => tombstone.canUndo && coversCrawlResult(tombstone, crawl),
      )
    )
      controller.abort(new Error("you have forgotten it."));
  });
  return { signal: controller.signal, [Symbol.dispose]: removeListener };
}
