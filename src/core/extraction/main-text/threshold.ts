// Turns chances into a choice.

import type { TextBlock } from "../block-tree/types.ts";

interface ThresholdResult {
  /** Blocks with at least this chance are kept. */
  threshold: number;
  /** The F1 that the model itself expects of that choice. */
  confidence: number;
}

const MAX_ITERATIONS = 6;
const TOLERANCE = 0.005;

/**
 * Keeping a block raises the expected F1 just when its chance is over half of that F1, so a page
 * on which nothing is certain gets a lower bar.
 */
export function findOptimalThreshold(
  textBlocks: TextBlock[],
  probabilities: number[],
): ThresholdResult {
  const expected = textBlocks.reduce(
    (sum, { size, index }) => sum + size * (probabilities[index] ?? 0),
    0,
  );
  let confidence = 0;
  for (let round = 0; round < MAX_ITERATIONS; round++) {
    let hits = 0;
    let retained = 0;
    for (let index = 0; index < textBlocks.length; index++) {
      const probability = probabilities[index] as number;
      if (probability < confidence / 2) continue;
      const { size } = textBlocks[index] as TextBlock;
      hits += size * probability;
      retained += size;
    }
    const before = confidence;
    confidence = (2 * hits) / (retained + expected || 1);
    if (confidence - before < TOLERANCE) break;
  }
  return { threshold: confidence / 2, confidence };
}
