// A set of pages -> the topics that stand for it. docs/topics.md explains the steps.

import { expandStemVariants } from "../../core/text/terms.ts";
import { computePhraseKey } from "../../core/text/tokens.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { readSettings } from "../../storage/db/settings.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import {
  countTopics,
  exceedsMaxDocFreq,
  readFrequencies,
} from "../../storage/index/frequencies.ts";
import type { ScoredDocSet } from "../search/doc-set.ts";
import { hasConditions, type Query } from "../search/query.ts";
import { aggregateTopics } from "./topic-aggregation.ts";
import { clusterTopics, numberThemes } from "./topic-clusters.ts";
import {
  CANDIDATES_PER_WORD,
  isTrendingTopic,
  rankByAssociation,
  rankByWeight,
  type ScoredTopic,
  selectDistinctTopics,
} from "./topic-scoring.ts";

export interface CloudWord {
  key: string;
  label: string;
  score: number;
  /** How many of the selected pages a click on it leaves. */
  pageCount: number;
  theme: number | undefined;
  isTrending: boolean;
}

interface CloudCounts {
  /** Best first. */
  topics: (ScoredTopic & { group: number; isTrending: boolean })[];
  siteWeights: Map<number, number>;
}

/** To make up for hidden words. */
const MAX_EXTRA_CANDIDATES = 2000;

/** Best first. For a topic, search or site, these are the words that are read with it. */
export async function buildCloud(
  tx: Transaction,
  query: Query,
  pages: ScoredDocSet,
  size: number,
): Promise<CloudWord[]> {
  const { topics } = await countCloud(tx, query, pages, size);
  const themes = numberThemes(topics.map(({ group }) => group));
  return topics.map(({ key, label, score, pageCount, isTrending }, index) => ({
    key,
    label,
    score,
    pageCount,
    theme: themes[index],
    isTrending,
  }));
}

export async function countCloud(
  tx: Transaction,
  query: Query,
  pages: ScoredDocSet,
  size: number,
): Promise<CloudCounts> {
  const [{ hiddenTopics }, frequencies] = await Promise.all([
    readSettings(tx),
    readFrequencies(tx),
  ]);
  const excluded = [...hiddenTopics.map(computePhraseKey), ...getQueryKeys(query)];
  const count = size * CANDIDATES_PER_WORD + Math.min(excluded.length, MAX_EXTRA_CANDIDATES);
  const { buckets, sampleSize, siteWeights } = await aggregateTopics(tx, pages, count);
  const leftOut = new Set(excluded.flatMap(expandStemVariants));
  const overall = countTopics(
    frequencies,
    buckets.map(({ forms }) => forms),
  );
  const allowed = rankByWeight(
    buckets.filter(
      ({ key }, index) =>
        !leftOut.has(key) && !exceedsMaxDocFreq(frequencies, key, overall[index]?.led ?? 0),
    ),
  );

  const background = {
    pageCount: frequencies.pageCount,
    topicPageCounts: new Map(buckets.map(({ key }, index) => [key, overall[index]?.pages ?? 0])),
  };
  const isRelated = hasConditions(query);
  const isRange = !isRelated && query.from > 0;
  const ranked = isRelated ? rankByAssociation(allowed, pages.size, background) : allowed;
  await yieldInTransaction(tx);
  const groups = clusterTopics(allowed, sampleSize);
  const topics = selectDistinctTopics(ranked, pages.size, size).map((topic) => ({
    ...topic,
    group: groups.get(topic.key) ?? -1,
    isTrending: isRange && isTrendingTopic(topic, pages.size, background),
  }));
  return { topics, siteWeights };
}

/** What the user asked for is no news beside itself, whole or word by word. */
function getQueryKeys({ topics, phrases, words }: Query): string[] {
  const terms = words.map(({ term }) => term);
  return [...topics, ...phrases, terms.join(" ")].flatMap((key) => [key, ...key.split(" ")]);
}
