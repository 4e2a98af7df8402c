// Which segments to merge next.

import type { Manifest, Merge, SegmentInfo } from "./manifest.ts";

/** How many segments of each level make one of the next. The last level has up to 16,384 pages. */
const MERGE_FACTORS = [32, 8, 8, 8];
/** The most pages that may be added as one segment. */
export const MAX_BATCH_SIZE = 256;
/** Past this share of deleted pages, a segment is worth rewriting by itself. */
const MAX_DELETED_RATIO = 0.5;

export function getSegmentLevel(pageCount: number): number {
  let level = 0;
  for (let most = 1; most < pageCount; level++) most *= MERGE_FACTORS[level] ?? Infinity;
  return level;
}

export function planMerge({ segments, nextSegment }: Manifest): Merge | undefined {
  const merging = (inputs: SegmentInfo[], level: number): Merge => ({
    inputs: structuredClone(inputs),
    output: { id: nextSegment, level },
  });
  const stale = segments.find(
    (segmentInfo) =>
      segmentInfo.mustPurge || segmentInfo.withdrawn > segmentInfo.size * MAX_DELETED_RATIO,
  );
  if (stale) return merging([stale], stale.level);
  for (const [level, ways] of MERGE_FACTORS.entries()) {
    const peers = segments.filter((segmentInfo) => segmentInfo.level === level);
    if (peers.length >= ways) return merging(peers.slice(0, ways), level + 1);
  }
  return undefined;
}
