// Boils a segment down to a checksum a page, to be compared with what the page should have there.

import { hash32 } from "../../core/ml/hash.ts";
import type { Transaction } from "../db/schema.ts";
import { mapWithYield, yieldInTransaction } from "../db/yield.ts";
import { buildBloomFilter } from "./bloom-filter.ts";
import { type KeyphraseDocValues, packDocValues } from "./doc-values.ts";
import { readManifest } from "./manifest.ts";
import { getDocId, isKeyphrasePosting } from "./postings.ts";
import { Segment } from "./segment.ts";
import { getSegmentId } from "./segment-components.ts";
import { computeTermStats } from "./term-stats.ts";
import type { IndexDocument } from "./writer.ts";

export interface SegmentCheck {
  segment: number;
  /** Whether its terms are in order, and its counts, summary and filters agree with its lists. */
  isSound: boolean;
  checksums: Int32Array;
}

/** The cutoff may take a word's count, but never whether it is in a key phrase. */
const computeTermChecksums = (term: string): [plain: number, key: number] => [
  hash32(term),
  hash32(term, 1),
];

function computeDocValuesChecksum(docValues: KeyphraseDocValues, row: number): number {
  const cells = Object.values(docValues).map((column) => {
    const width = column.length / docValues.sites.length;
    return column.subarray(row * width, (row + 1) * width);
  });
  return hash32(cells.join());
}

/** Undefined if the segment is gone. */
export async function checkSegment(tx: Transaction, id: number): Promise<SegmentCheck | undefined> {
  const info = (await readManifest(tx)).segments.find((segmentInfo) => segmentInfo.id === id);
  if (!info) return undefined;
  const segment = await Segment.open(tx, info);
  const [docValues, summary, filters] = await Promise.all([
    segment.readDocValues(),
    segment.readTermStats(),
    segment.readBloomFilters(),
  ]);
  const checksums = Int32Array.from(
    await mapWithYield(
      tx,
      [...segment.head.lengths],
      (length, row) => length + computeDocValuesChecksum(docValues, row),
    ),
  );
  const summarized = new Map(summary.terms.split("\n").map((term, row) => [term, row]));
  const { topics, topicCounts, leadCounts } = computeTermStats(
    { terms: [], counts: [] },
    docValues,
  );
  let isSound =
    [topics, topicCounts, leadCounts].join() ===
    [summary.topics, summary.topicCounts, summary.leadCounts].join();
  let previous = "";
  for (const [number, fence] of segment.head.fences.entries()) {
    await yieldInTransaction(tx);
    const block = await segment.readBlock(number);
    for (const [index, term] of block.terms.entries()) {
      const postings = block.readPostings(index);
      const [plain, key] = computeTermChecksums(term);
      for (const posting of postings)
        (checksums[getDocId(posting)] as number) += isKeyphrasePosting(posting) ? key : plain;
      const inSummary = summary.termCounts[summarized.get(term) ?? -1] ?? postings.length;
      isSound &&=
        term > previous &&
        postings.length === block.getDocFreq(index) &&
        postings.length === inSummary;
      previous = term;
    }
    isSound &&=
      previous === fence &&
      (!filters || `${filters[number]}` === `${buildBloomFilter(block.terms)}`);
  }
  return { segment: id, isSound, checksums };
}

export function hasChecksumMismatch(
  segmentCheck: SegmentCheck,
  docId: number,
  entry: IndexDocument,
): boolean {
  let sum = entry.length + computeDocValuesChecksum(packDocValues([entry.ballot]), 0);
  for (const [term, weight] of entry.terms)
    sum += computeTermChecksums(term)[isKeyphrasePosting(weight) ? 1 : 0];
  return (sum | 0) !== segmentCheck.checksums[docId];
}

export async function hasOrphanRows(tx: Transaction): Promise<boolean> {
  const { segments, merge } = await readManifest(tx);
  const inUse = new Set([...segments.map(({ id }) => id), merge?.output.id]);
  const keys = await tx.parts.toCollection().primaryKeys();
  return keys.some((key) => !inUse.has(getSegmentId(key)));
}
