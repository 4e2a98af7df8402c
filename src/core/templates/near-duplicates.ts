// Pages that repeat one another under different URLs.

import { greatest } from "d3-array";
import { hash52 } from "../ml/hash.ts";
import { splitBlocks } from "../text/blocks.ts";
import { computeOverlap } from "../text/overlap.ts";
import { computeShingles } from "../text/shingles.ts";

/** Texts that are shorter can be alike by chance. */
const MIN_LENGTH = 200;
const MIN_JACCARD = 0.75;

/** Equal for most copies, and for few other pages: it is taken from the longest block. */
export function computeDuplicateKey(text: string): number | undefined {
  if (text.length < MIN_LENGTH) return undefined;
  return hash52(greatest(splitBlocks(text), ({ length }: string) => length) ?? "");
}

export function areNearDuplicates(text: string, other: string): boolean {
  return (
    (computeOverlap(computeShingles(text), computeShingles(other))?.jaccard ?? 0) >= MIN_JACCARD
  );
}
