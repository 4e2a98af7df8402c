// Boosted trees. Their features are whole numbers from 0 to 63, made by the functions below.

export interface TreeWeights {
  depth: number;
  /** What one step of a stored leaf is worth. */
  scale: number;
  /**
   * Each tree is complete: a feature and a threshold for each split, breadth first, then its
   * leaves. Each number is one printable character, counted from `ZERO_CHAR_CODE` or `LEAF_ZERO`.
   */
  trees: string;
}

export const LEVEL_COUNT = 64;
export const ZERO_CHAR_CODE = 35;
export const LEAF_RANGE = 45;
const LEAF_ZERO = ZERO_CHAR_CODE + LEAF_RANGE;

/** Four levels to each doubling, up to 55,000. */
export const quantizeCount = (count: number): number =>
  Math.min(63, (Math.log2(1 + count) * 4 + 0.5) | 0);
export const quantizeRatio = (part: number, whole: number): number =>
  part >= whole ? 63 : ((part / whole) * 63 + 0.5) | 0;
export const quantizeLogit = (logit: number): number =>
  Math.max(0, Math.min(63, (32.5 + logit * 6) | 0));
export const quantizeOffset = (offset: number): number =>
  32 + Math.sign(offset) * (quantizeCount(Math.abs(offset)) >> 1);

/** A logit this far from zero hardly ever comes back, so the remaining trees are skipped. */
const EARLY_EXIT_LOGIT = 3.2;

export class BoostedTrees {
  private readonly splits: number;
  private readonly scale: number;
  private readonly bytes: Uint8Array;

  constructor({ depth, scale, trees }: TreeWeights) {
    this.splits = 2 ** depth - 1;
    this.scale = scale;
    this.bytes = new TextEncoder().encode(trees);
  }

  /** For the features that begin at `offset`. */
  predictLogit(features: Uint8Array, offset: number): number {
    const { bytes, scale, splits } = this;
    const settled = Math.round(EARLY_EXIT_LOGIT / scale);
    let steps = 0;
    for (
      let tree = 0;
      tree < bytes.length && steps < settled && steps > -settled;
      tree += 3 * splits + 1
    ) {
      let node = 0;
      while (node < splits) {
        const value = features[
          offset + (bytes[tree + 2 * node] as number) - ZERO_CHAR_CODE
        ] as number;
        node = 2 * node + (value + ZERO_CHAR_CODE > (bytes[tree + 2 * node + 1] as number) ? 2 : 1);
      }
      steps += (bytes[tree + splits + node] as number) - LEAF_ZERO;
    }
    return steps * scale;
  }
}
