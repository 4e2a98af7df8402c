// Topic buckets -> the words of a cloud, best first. Nothing here reads the store.

import { computeLogLikelihoodRatio, G2_CRITICAL_P01 } from "./log-likelihood.ts";
import type { TopicBucket } from "./topic-aggregation.ts";
import { isNearDuplicate } from "./topic-dedup.ts";

export interface ScoredTopic extends TopicBucket {
  score: number;
}

/** All reading, against which a selection stands out. */
interface Background {
  pageCount: number;
  topicPageCounts: ReadonlyMap<string, number>;
}

/** Candidates kept for each place, as the cutoff, merging and re-ranking thin them out. */
export const CANDIDATES_PER_WORD = 4;
/** Two or three pages share a word by chance, so breadth pays slowly. */
const DOC_FREQ_BOOST_OFFSET = 2;
const TYPICAL_WEIGHT = 0.08;
/** A few pages have only a few things to say; the rest of their phrases would be filler. */
const MIN_WORDS = 5;
const WORDS_PER_PAGE = 3;
/** A related cloud takes words that only one page backs just to reach this size. */
const MIN_RELATED_WORDS = 8;
const MIN_REPLACEMENT_WEIGHT = 0.6;
const MIN_TRENDING_PAGES = 3;

/** For all reading or a date range, so that a steady interest stays large. */
export function rankByWeight<Counted extends Pick<TopicBucket, "key" | "votes" | "pageCount">>(
  buckets: readonly Counted[],
): (Counted & { score: number })[] {
  return buckets
    .map((bucket) => ({ ...bucket, score: bucket.votes * computeDocFreqBoost(bucket) }))
    .sort(compareByScore);
}

/** A subject that keeps coming up says more of a reader than one that two pages are full of. */
function computeDocFreqBoost({
  pageCount,
  votes,
}: Pick<TopicBucket, "votes" | "pageCount">): number {
  // Passing mentions, and the pages of one much-read site, bring little weight and so little boost.
  const backers = Math.min(pageCount, votes / TYPICAL_WEIGHT);
  return Math.sqrt(1 + backers / DOC_FREQ_BOOST_OFFSET);
}

/** For a topic, a search or a site: weight alone would show the same interests beside each. */
export function rankByAssociation(
  topics: readonly ScoredTopic[],
  selectedCount: number,
  background: Background,
): ScoredTopic[] {
  const ranked = topics
    .map((topic) => {
      // The ratio grows with the pages; the mean weight tells a subject from a passing mention.
      const meanVote = topic.votes / topic.pageCount;
      const ratio = computeSignificance(topic, selectedCount, background);
      return { ...topic, score: (ratio + 0.1 * topic.pageCount) * Math.sqrt(meanVote) };
    })
    .sort(compareByScore);
  const shared = ranked.filter((topic) => !isSingleton(topic));
  const lone = ranked.filter(isSingleton).slice(0, Math.max(0, MIN_RELATED_WORDS - shared.length));
  const ceiling = shared.at(-1)?.score ?? Infinity;
  return [...shared, ...lone.map((topic) => ({ ...topic, score: Math.min(topic.score, ceiling) }))];
}

/** Whether a date range has clearly more of the topic than the reading outside it. */
export function isTrendingTopic(
  topic: TopicBucket,
  selectedCount: number,
  background: Background,
): boolean {
  return (
    topic.pageCount >= MIN_TRENDING_PAGES &&
    computeSignificance(topic, selectedCount, background) > G2_CRITICAL_P01
  );
}

/** How surely the selected pages have more of the topic than all reading has. */
function computeSignificance(
  topic: TopicBucket,
  selectedCount: number,
  background: Background,
): number {
  const shared = topic.pageCount;
  const overall = Math.max(shared, background.topicPageCounts.get(topic.key) ?? 0);
  return computeLogLikelihoodRatio(shared, selectedCount, overall, background.pageCount);
}

/** The best that are no near-duplicate of a better one. */
export function selectDistinctTopics(
  ranked: readonly ScoredTopic[],
  pageCount: number,
  size: number,
): ScoredTopic[] {
  const limit = Math.min(size, MIN_WORDS + pageCount * WORDS_PER_PAGE);
  const chosen: ScoredTopic[] = [];
  for (const topic of ranked) {
    if (chosen.length === limit) break;
    const docId = chosen.findIndex((better) => isNearDuplicate(topic, better));
    const duplicate = chosen[docId];
    if (!duplicate) chosen.push(topic);
    // "Replication" on three pages takes the place of "streaming replication" on one, but "Dutch"
    // never that of "Dutch oven", nor a faint "software" that of "accounting software".
    else if (
      isSingleton(duplicate) &&
      !isSingleton(topic) &&
      getHeadTerm(topic) === getHeadTerm(duplicate)
    ) {
      if (topic.votes >= duplicate.votes * MIN_REPLACEMENT_WEIGHT)
        chosen[docId] = { ...topic, score: duplicate.score };
    }
  }
  return chosen;
}

function getHeadTerm({ key }: TopicBucket): string {
  return key.slice(key.lastIndexOf(" ") + 1);
}

function isSingleton({ pageCount }: TopicBucket): boolean {
  return pageCount === 1;
}

function compareByScore(
  a: { key: string; score: number },
  b: { key: string; score: number },
): number {
  return b.score - a.score || (a.key < b.key ? -1 : 1);
}
