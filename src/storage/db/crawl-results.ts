// What following a topic has found, and what the user has dismissed. None of it counts as reading.

import { extractTerms } from "../../core/links/topic.ts";
import { hash52 } from "../../core/ml/hash.ts";
import { redact } from "../../core/privacy/redact.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import { getSite, isWithinSite } from "../../core/urls/site.ts";
import type { CrawledPage } from "./crawl-result-schema.ts";
import type { CrawlFilter, CrawlResult, Transaction } from "./schema.ts";
import { readSettings, writeSettings } from "./settings.ts";

interface CrawlScope {
  from: number;
  until: number;
  crawlFilter?: CrawlFilter | undefined;
}

const MAX_DISMISSED = 10_000;

/** A hash, so that the list names no page. */
export const hashUrl = (url: string): number => hash52(normalizeUrl(url).key);

export async function saveCrawlResult(tx: Transaction, found: CrawledPage): Promise<void> {
  const { url, title, passage } = found;
  const { key, address } = normalizeUrl(url);
  await tx.finds.put({
    ...found,
    key,
    url: address,
    site: getSite(url),
    foundAt: Date.now(),
    title: redact(title),
    passage: redact(passage),
  });
}

export async function setDismissed(
  tx: Transaction,
  url: string,
  isDismissed: boolean,
): Promise<void> {
  const hash = hashUrl(url);
  const remaining = (await readSettings(tx)).dismissed.filter(
    (dismissedHash) => dismissedHash !== hash,
  );
  const dismissed = isDismissed ? [hash, ...remaining].slice(0, MAX_DISMISSED) : remaining;
  await writeSettings(tx, { dismissed });
  if (isDismissed) await tx.finds.delete(normalizeUrl(url).key);
}

export function coversCrawlResult(
  { from, until, crawlFilter }: CrawlScope,
  result: Pick<CrawlResult, "site" | "topic" | "title" | "foundAt">,
): boolean {
  if (!crawlFilter || result.foundAt < from || result.foundAt >= until) return false;
  const { sites, topic = "" } = crawlFilter;
  const terms = extractTerms(`${result.topic} ${result.title}`);
  return (
    (sites?.some((site) => isWithinSite(result.site, site)) ?? true) &&
    extractTerms(topic).every((term) => terms.includes(term))
  );
}

export async function findCoveredCrawlResults(
  tx: Transaction,
  scope: CrawlScope,
): Promise<CrawlResult[]> {
  const results = scope.crawlFilter ? await tx.finds.toArray() : [];
  return results.filter((result) => coversCrawlResult(scope, result));
}
