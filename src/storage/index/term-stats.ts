// A segment's frequent words and topics, so that "how common is this?" needs none of its blocks.

import { LEADING_PHRASE_COUNT, PHRASES_PER_PAGE } from "../../core/text/max-doc-freq.ts";
import type { KeyphraseDocValues } from "./doc-values.ts";

export interface WordCounts {
  terms: string[];
  counts: number[];
}

export interface SegmentTermStats {
  /** One a line. */
  terms: string;
  termCounts: Uint16Array;
  /** Hashes, as in `KeyphraseDocValues`. */
  topics: Int32Array;
  topicCounts: Uint16Array;
  /** On how many of those pages it is a leading phrase. */
  leadCounts: Uint16Array;
}

const MAX_TOPICS = 4096;

/** A third of the cutoff, so that a word which is common over all is seldom missed in one segment. */
export function isFrequent(count: number, pageCount: number, cutoffPercent: number): boolean {
  return count > (pageCount * cutoffPercent) / 300;
}

export function computeTermStats(
  { terms, counts }: WordCounts,
  docValues: KeyphraseDocValues,
): SegmentTermStats {
  const sorted = docValues.topics.filter((topic) => topic !== 0).sort();
  const countsByTopic = (visit: (topic: number, count: number) => void): void => {
    for (let start = 0, end = 1; start < sorted.length; start = end++) {
      while (sorted[end] === sorted[start]) end++;
      visit(sorted[start] as number, end - start);
    }
  };
  const topicsWithCount = new Uint32Array(docValues.sites.length * PHRASES_PER_PAGE + 1);
  countsByTopic((_, count) => (topicsWithCount[count] as number)++);
  let floor = topicsWithCount.length;
  for (let retained = 0; floor > 0 && retained <= MAX_TOPICS;)
    retained += topicsWithCount[--floor] as number;

  const rows = new Map<number, number>();
  const topicCounts: number[] = [];
  countsByTopic((topic, count) => {
    if (count > floor) rows.set(topic, topicCounts.push(count) - 1);
  });
  const leadCounts = new Uint16Array(rows.size);
  docValues.topics.forEach((topic, cell) => {
    const row = cell % PHRASES_PER_PAGE < LEADING_PHRASE_COUNT ? rows.get(topic) : undefined;
    if (row !== undefined) (leadCounts[row] as number)++;
  });
  return {
    terms: terms.join("\n"),
    termCounts: Uint16Array.from(counts),
    topics: Int32Array.from(rows.keys()),
    topicCounts: Uint16Array.from(topicCounts),
    leadCounts,
  };
}
