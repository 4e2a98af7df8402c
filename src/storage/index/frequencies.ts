// How common words and topics are in all reading, from the segments' summaries. What is rare in a
// segment is not in its summary, so the counts of a long history can be a little low.

import { hash32 } from "../../core/ml/hash.ts";
import { computeMaxDocFreq, isExemptFromMaxDocFreq } from "../../core/text/max-doc-freq.ts";
import { expandStemVariants } from "../../core/text/terms.ts";
import type { Transaction } from "../db/schema.ts";
import { readSettings } from "../db/settings.ts";
import { openIndex } from "./reader.ts";
import type { SegmentTermStats } from "./term-stats.ts";

interface Frequencies {
  pageCount: number;
  /** A word on more pages than this is common. */
  commonAbove: number;
  summaries: WeightedTermStats[];
}

interface WeightedTermStats extends SegmentTermStats {
  /** The share of the segment's pages that are not deleted. */
  share: number;
}

interface TopicCount {
  pages: number;
  /** Those on which it is a leading phrase. */
  led: number;
}

export async function readFrequencies(tx: Transaction): Promise<Frequencies> {
  const [{ segments, pageCount }, { cutoffPercent }] = await Promise.all([
    openIndex(tx),
    readSettings(tx),
  ]);
  const summaries = await Promise.all(
    segments.map(async (segment) => ({
      ...(await segment.readTermStats()),
      share: segment.pageCount / segment.info.size,
    })),
  );
  return { pageCount, commonAbove: computeMaxDocFreq(pageCount, cutoffPercent), summaries };
}

const wordCountsBySummary = new WeakMap<Uint16Array, Map<string, number>>();

/** Pages by stored term. */
export function getDocFreqsByTerm({ terms, termCounts }: SegmentTermStats): Map<string, number> {
  const counts =
    wordCountsBySummary.get(termCounts) ??
    new Map(terms.split("\n").map((term, index) => [term, termCounts[index] ?? 0]));
  wordCountsBySummary.set(termCounts, counts);
  return counts;
}

/** Takes the stored forms of each topic. */
export function countTopics({ summaries }: Frequencies, topics: string[][]): TopicCount[] {
  const counts = topics.map((): TopicCount => ({ pages: 0, led: 0 }));
  const byHash = new Map(
    topics.flatMap((forms, index) => forms.map((form) => [hash32(form), counts[index]])),
  );
  for (const { topics: hashes, topicCounts, leadCounts, share } of summaries) {
    hashes.forEach((hash, row) => {
      const count = byHash.get(hash);
      if (!count) return;
      count.pages += (topicCounts[row] as number) * share;
      count.led += (leadCounts[row] as number) * share;
    });
  }
  return counts;
}

/** Whether the cutoff keeps a topic that leads so many pages out of clouds. */
export function exceedsMaxDocFreq(frequencies: Frequencies, key: string, led: number): boolean {
  if (key.includes(" ")) return false;
  const forms = expandStemVariants(key);
  let pages = 0;
  for (const summary of frequencies.summaries) {
    const counts = getDocFreqsByTerm(summary);
    for (const form of forms) pages += (counts.get(form) ?? 0) * summary.share;
  }
  return pages > frequencies.commonAbove && !isExemptFromMaxDocFreq(pages, led);
}
