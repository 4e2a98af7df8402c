// A weighted terms aggregation over keyphrases. Weights are sums over pages: reading a page again adds none.

import { PHRASES_PER_PAGE, WEIGHTED_PHRASES_PER_PAGE } from "../../core/text/max-doc-freq.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { type KeyphraseDocValues, WEIGHT_SCALE } from "../../storage/index/doc-values.ts";
import type { ScoredDocSet } from "../search/doc-set.ts";
import { type CandidateTopic, selectCandidateTopics } from "./candidate-topics.ts";
import { openDocValues, type SegmentDocValues } from "./doc-values-reader.ts";
import { TopicTable } from "./topic-table.ts";

export interface TopicBucket extends CandidateTopic {
  votes: number;
  /** Every page that has it among its key phrases, whether or not with a weight. */
  pageCount: number;
  /** Those of them that are in the sample. */
  pages: Set<number>;
}

interface AggregationResult {
  buckets: TopicBucket[];
  /** About how many pages are in the sample: all, unless they are very many. */
  sampleSize: number;
  /** By the hash of a site that has more than its share. */
  siteWeights: Map<number, number>;
}

/** A site has at most this weight for each page read elsewhere: a third of the whole. */
const MAX_SITE_WEIGHT_RATIO = 0.5;
const MIN_SITE_WEIGHT_CAP = 10;
/** Enough to tell which topics go together. Weights and counts are never sampled. */
const SAMPLE_PAGES = 3000;

/** Counts about `count` topics, those of greatest weight. */
export async function aggregateTopics(
  tx: Transaction,
  pages: ScoredDocSet,
  count: number,
): Promise<AggregationResult> {
  const boxes = await openDocValues(tx, pages);
  const siteWeights = await computeSiteWeights(boxes, pages.size);
  const candidates = await selectCandidateTopics(tx, boxes, siteWeights, count);
  const buckets = candidates.map(
    (candidateTopic): TopicBucket => ({
      ...candidateTopic,
      votes: 0,
      pageCount: 0,
      pages: new Set(),
    }),
  );

  const table = new TopicTable(buckets);
  // The golden ratio spreads ids evenly.
  const isSampled = (id: number): boolean =>
    Math.imul(id, 0x9e3779b9) >>> 0 < (SAMPLE_PAGES / pages.size) * 2 ** 32;
  for (const box of boxes) {
    aggregateSegment(box, await box.open(), table, siteWeights, isSampled);
    await yieldInTransaction(tx);
  }
  return {
    buckets: buckets.filter(({ votes }) => votes > 0),
    sampleSize: Math.min(SAMPLE_PAGES, pages.size),
    siteWeights,
  };
}

function aggregateSegment(
  { pageIds, rows }: SegmentDocValues,
  { sites, topics, checks, votes }: KeyphraseDocValues,
  table: TopicTable<TopicBucket>,
  siteWeights: ReadonlyMap<number, number>,
  isSampled: (id: number) => boolean,
): void {
  let [row, rank] = [0, 0];
  const count = (bucket: TopicBucket): void => {
    const id = pageIds[row] as number;
    bucket.pageCount++;
    if (isSampled(id)) bucket.pages.add(id);
    if (rank >= WEIGHTED_PHRASES_PER_PAGE) return;
    const siteWeight = siteWeights.get(sites[row] as number) ?? 1;
    bucket.votes +=
      (siteWeight * (votes[row * WEIGHTED_PHRASES_PER_PAGE + rank] as number)) / WEIGHT_SCALE;
  };
  for (row of rows) {
    for (let cell = row * PHRASES_PER_PAGE, end = cell + PHRASES_PER_PAGE; cell < end; cell++) {
      const topic = topics[cell] as number;
      if (!table.mightContain(topic)) continue;
      rank = cell % PHRASES_PER_PAGE;
      table.forEachMatch(topic, checks[cell] as number, count);
    }
  }
}

async function computeSiteWeights(
  boxes: readonly SegmentDocValues[],
  pageCount: number,
): Promise<Map<number, number>> {
  const sizes = new Map<number, number>();
  for (const { rows, open } of boxes) {
    const { sites } = await open();
    rows.forEach((row) => {
      sizes.set(sites[row] as number, (sizes.get(sites[row] as number) ?? 0) + 1);
    });
  }
  const weights = new Map<number, number>();
  sizes.forEach((size, site) => {
    const maxSiteWeight = Math.max(MIN_SITE_WEIGHT_CAP, (pageCount - size) * MAX_SITE_WEIGHT_RATIO);
    if (maxSiteWeight < size) weights.set(site, maxSiteWeight / size);
  });
  return weights;
}
