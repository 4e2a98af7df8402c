// Simple ways to tell whether a page has changed. Each gives a similarity of two shown texts.

import { rollup, sum } from "d3-array";
import { hash32 } from "../../../src/core/ml/hash.ts";
import { computeOverlap } from "../../../src/core/text/overlap.ts";
import { computeShingles } from "../../../src/core/text/shingles.ts";

export interface Baseline {
  similarity(before: string, after: string): number;
  /** Below this it says replaced. The best on `train`, as `SPLIT=train` prints it. */
  threshold: number;
}

const SIMHASH_BITS = 64;

function countWords(text: string): Map<string, number> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  return rollup(
    words,
    ({ length }) => length,
    (word) => word,
  );
}

function computeCosine(before: string, after: string): number {
  const [left, right] = [countWords(before), countWords(after)];
  const getLength = (counts: Map<string, number>): number => Math.hypot(...counts.values());
  const product = sum(left, ([word, count]) => count * (right.get(word) ?? 0));
  return product / (getLength(left) * getLength(right) || 1);
}

function computeSimhash(text: string): boolean[] {
  const shingles = [...computeShingles(text)];
  return Array.from(
    { length: SIMHASH_BITS },
    (_, bit) => sum(shingles, (shingle) => Math.sign(hash32(`${shingle} bit`, bit))) > 0,
  );
}

export const BASELINES: Record<string, Baseline> = {
  "word counts": { similarity: computeCosine, threshold: 0.9777 },
  simhash: {
    similarity(before, after) {
      const bits = computeSimhash(after);
      return (
        computeSimhash(before).filter((bit, index) => bit === bits[index]).length / SIMHASH_BITS
      );
    },
    threshold: 0.7968,
  },
  containment: {
    similarity: (before, after) =>
      computeOverlap(computeShingles(before), computeShingles(after))?.containment ?? 1,
    threshold: 0.8579,
  },
};
