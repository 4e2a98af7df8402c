// The best links on the selection's pages that have not been opened, and what the crawler found.

import { group } from "d3-array";
import type { Link } from "../../core/links/link.ts";
import { createLinkScorer, type LinkScore } from "../../core/links/score.ts";
import {
  countMentions,
  createTopicTerms,
  extractTerms,
  RELATED_WORD_COUNT,
  type TopicTerms,
} from "../../core/links/topic.ts";
import { createFetchPolicyChecker } from "../../core/privacy/fetch-policy.ts";
import { isHomepage } from "../../core/urls/homepage.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import { isProfileUrl } from "../../core/urls/profile.ts";
import { isWithinSite } from "../../core/urls/site.ts";
import { readLinks } from "../../storage/db/contents.ts";
import { coversCrawlResult, hashUrl } from "../../storage/db/crawl-results.ts";
import { unpackPhrases } from "../../storage/db/keyphrases.ts";
import { readTexts } from "../../storage/db/pages.ts";
import type { CrawlResult, Page, Transaction } from "../../storage/db/schema.ts";
import { readPolicy, readSettings } from "../../storage/db/settings.ts";
import { readTombstones } from "../../storage/db/tombstones.ts";
import { mapWithYield } from "../../storage/db/yield.ts";
import { buildCloud } from "../aggregations/cloud.ts";
import { getQuerySubjects } from "../search/clauses.ts";
import { parseQuery, type Query } from "../search/query.ts";
import { executeQuery } from "../search/searcher.ts";
import { collectTopPages } from "../search/top-k.ts";

export interface Suggestion extends LinkScore {
  link: Link;
  from: Page;
}

export interface Recommendations {
  /** Best first. */
  links: Suggestion[];
  finds: CrawlResult[];
  /** The selection's best pages, whose links these are. */
  pages: Page[];
}

const SOURCE_PAGE_COUNT = 60;
const TEXT_SAMPLE_LENGTH = 5000;
const MAX_SUGGESTIONS = 60;
/** Enough to make up for those that have been opened. */
const CANDIDATE_COUNT = 240;
/** One page must not fill the list, so each of its links counts this much less than the one before. */
const REPEAT_COST = 1;
const MIN_SCORE = -0.5;

const TAG_INDEX = /\/(tags?|tagged|categor(y|ies)|kategorie|schlagwort|labels?)\/[^/]+\/?$/i;
const PAGER =
  /^\P{L}*(next|prev(ious)?|first|last|older|newer|page|weiter|zurück)?( page| posts)?\P{L}*$/iu;

function isContentLink({ url, text, alt }: Link): boolean {
  const { pathname, search } = new URL(url);
  return (
    !PAGER.test(text || alt) &&
    !TAG_INDEX.test(pathname) &&
    !isProfileUrl(pathname + search) &&
    !isHomepage(url)
  );
}

/** A topic with the words that the user reads together with it. */
export async function readTopic(tx: Transaction, label: string): Promise<TopicTerms> {
  const query = parseQuery(label);
  const { pages } = await executeQuery(tx, query, 1);
  const cloud = await buildCloud(tx, query, pages, RELATED_WORD_COUNT);
  return createTopicTerms(
    label,
    cloud.map((word) => word.label),
  );
}

export async function readRecommendations(
  tx: Transaction,
  queryText: string,
): Promise<Recommendations> {
  const query = parseQuery(queryText);
  const subject = getQuerySubjects(queryText).join(" ");
  const { pages: selected } = await executeQuery(tx, query, SOURCE_PAGE_COUNT);
  const [pages, cloud, policy, { dismissed }] = await Promise.all([
    collectTopPages(tx, query, selected, SOURCE_PAGE_COUNT),
    subject ? buildCloud(tx, query, selected, RELATED_WORD_COUNT) : [],
    readPolicy(tx),
    readSettings(tx),
  ]);
  const [texts, links] = await Promise.all([readTexts(tx, pages), readLinks(tx, pages)]);
  const related = cloud.map(({ label }) => label);
  const asked = subject ? createTopicTerms(subject, related) : undefined;
  const scored = await mapWithYield(tx, pages, (from, index) => {
    // With no subject, each page stands for its own leading topic.
    const [leadingLabel = "", ...otherLabels] = unpackPhrases(from).map(({ label }) => label);
    const topic = asked ?? createTopicTerms(leadingLabel, otherLabels);
    const start = texts[index]?.slice(0, TEXT_SAMPLE_LENGTH) ?? "";
    const origin = {
      url: from.address,
      title: from.title,
      mentions: countMentions(start, topic),
      length: start.length,
    };
    const getScore = createLinkScorer(topic, origin);
    return (links[index] ?? []).map((link) => ({ link, from, ...getScore(link) }));
  });

  const findObjection = createFetchPolicyChecker(policy);
  const isDismissed = new Set(dismissed);
  const isFit = (url: string): boolean => !isDismissed.has(hashUrl(url)) && !findObjection(url);
  const found = await readCrawlResults(tx, query, subject);
  const crawlResults = await filterUnvisited(tx, found, ({ url }) => url, isFit);
  const seen = new Set(crawlResults.map(({ key }) => key));
  const candidates = scored
    .flat()
    .filter(
      ({ score, namesTopic, link }) =>
        score > MIN_SCORE && isContentLink(link) && (namesTopic || link.place === "main"),
    )
    .sort((a, b) => b.score - a.score)
    .filter(({ link }) => {
      const { key } = normalizeUrl(link.url);
      return !seen.has(key) && seen.add(key);
    })
    .slice(0, CANDIDATE_COUNT);
  const best = diversifyBySource(
    await filterUnvisited(tx, candidates, ({ link }) => link.url, isFit),
  );
  return { links: best.slice(0, MAX_SUGGESTIONS), finds: crawlResults, pages };
}

/** Takes them best first. */
function diversifyBySource(suggestions: Suggestion[]): Suggestion[] {
  return [...group(suggestions, ({ from }) => from).values()]
    .flatMap((suggestions) =>
      suggestions.map((suggestion, index) => ({
        ...suggestion,
        score: suggestion.score - index * REPEAT_COST,
      })),
    )
    .sort((a, b) => b.score - a.score);
}

async function readCrawlResults(
  tx: Transaction,
  { sites }: Query,
  subject: string,
): Promise<CrawlResult[]> {
  const [crawlResults, tombstones] = await Promise.all([tx.finds.toArray(), readTombstones(tx)]);
  const asked = extractTerms(subject);
  const matchesFilter = (crawlResult: CrawlResult): boolean => {
    const { topic, title, site } = crawlResult;
    const resultTerms = extractTerms(`${topic} ${title}`);
    return (
      !tombstones.some((tombstone) => coversCrawlResult(tombstone, crawlResult)) &&
      asked.every((term) => resultTerms.some((word) => word.startsWith(term))) &&
      (sites.length === 0 || sites.some((domain) => isWithinSite(site, domain)))
    );
  };
  return crawlResults.filter(matchesFilter).sort((a, b) => b.mentions - a.mentions);
}

/** A site mostly answers with and without "www.", "https" and a final slash. */
async function filterUnvisited<Item>(
  tx: Transaction,
  items: Item[],
  getUrl: (item: Item) => string,
  isFit: (url: string) => boolean,
): Promise<Item[]> {
  const getSpellings = (url: string): string[] => {
    const bare = normalizeUrl(url).key.replace(/^https?:\/\/(www\.)?|\/$/g, "");
    return ["https://", "https://www.", "http://"].flatMap((start) => [
      start + bare,
      `${start + bare}/`,
    ]);
  };
  const isSaved = async (url: string): Promise<boolean> =>
    (await Promise.all(getSpellings(url).map((key) => tx.pages.where({ key }).count()))).some(
      Boolean,
    );
  const barred = await Promise.all(
    await mapWithYield(tx, items.map(getUrl), (url) => !isFit(url) || isSaved(url)),
  );
  return items.filter((_, index) => !barred[index]);
}
