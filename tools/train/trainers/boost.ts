// Gradient boosting of complete trees, for a weighted logistic loss.

import {
  LEAF_RANGE,
  LEVEL_COUNT,
  type TreeWeights,
  ZERO_CHAR_CODE,
} from "../../../src/core/ml/gbdt.ts";
import { sigmoid } from "../../../src/core/ml/linear.ts";
import { createSeededRandom, type Random } from "../../random.ts";

interface Examples {
  /** Row after row. */
  cells: Uint8Array;
  columns: number;
  /** From 0 to 1. */
  labels: Float32Array;
  weights: Float32Array;
}

export interface BoostOptions {
  trees: number;
  depth: number;
  rate: number;
  /** Pulls leaves with little weight towards zero. */
  damping: number;
  /** About how many rows, and what share of the columns, each tree sees. */
  sampledRows: number;
  sampledColumns: number;
}

/** Rows with their gradients and second derivatives. */
interface Sample {
  rows: number[];
  gradients: number[];
  curvatures: number[];
}

/** The first trees take bolder steps, so that clear cases settle early and skip the rest. */
const FIRST_BOOST = 4;

export function boost(examples: Examples, options: BoostOptions): TreeWeights {
  const { cells, columns: stride } = examples;
  const { depth, rate } = options;
  const random = createSeededRandom(1);
  const splits = 2 ** depth - 1;
  const scale = (rate * FIRST_BOOST * 2) / LEAF_RANGE;
  const logits = new Float32Array(examples.labels.length);
  const trees: Uint8Array[] = [];
  for (let round = 0; round < options.trees; round++) {
    const sample = sampleRows(examples, logits, options.sampledRows, random);
    const columns = [...Array(stride).keys()].filter(() => random() < options.sampledColumns);
    const tree = growTree(
      examples,
      sample,
      columns,
      { ...options, rate: rate * (1 + (FIRST_BOOST - 1) * 0.85 ** round) },
      scale,
    );
    trees.push(tree);
    for (let row = 0; row < logits.length; row++) {
      let node = 0;
      while (node < splits) node = getChildNode(tree, node, cells, row * stride);
      logits[row]! += (tree[splits + node]! - LEAF_RANGE) * scale;
    }
  }
  return {
    depth,
    scale,
    trees: String.fromCharCode(...Buffer.concat(trees).map((byte) => byte + ZERO_CHAR_CODE)),
  };
}

function getChildNode(tree: Uint8Array, node: number, cells: Uint8Array, offset: number): number {
  return 2 * node + (cells[offset + tree[2 * node]!]! > tree[2 * node + 1]! ? 2 : 1);
}

/** Favours rows that are still wrong, and reweights them so that the sums stay unbiased. */
function sampleRows(
  { labels, weights }: Examples,
  logits: Float32Array,
  sampleSize: number,
  random: Random,
): Sample {
  const probabilities = logits.map(sigmoid);
  const importance = (row: number): number => {
    const probability = probabilities[row]!;
    return weights[row]! * (Math.abs(probability - labels[row]!) + probability * (1 - probability));
  };
  let total = 0;
  for (let row = 0; row < probabilities.length; row++) total += importance(row);
  const sample: Sample = { rows: [], gradients: [], curvatures: [] };
  for (let row = 0; row < probabilities.length; row++) {
    const odds = Math.min(1, (importance(row) * sampleSize) / total);
    if (random() >= odds) continue;
    const probability = probabilities[row]!;
    const weight = weights[row]! / odds;
    sample.rows.push(row);
    sample.gradients.push((probability - labels[row]!) * weight);
    sample.curvatures.push(probability * (1 - probability) * weight);
  }
  return sample;
}

function growTree(
  { cells, columns: stride }: Examples,
  { rows, gradients, curvatures }: Sample,
  columns: number[],
  { depth, rate, damping }: BoostOptions,
  scale: number,
): Uint8Array {
  const splits = 2 ** depth - 1;
  const tree = new Uint8Array(3 * splits + 1);
  const nodes = new Uint16Array(rows.length);
  const span = columns.length * LEVEL_COUNT * 2;
  for (let first = 0; first < splits; first = 2 * first + 1) {
    const histograms = new Float64Array((first + 1) * span);
    for (let index = 0; index < rows.length; index++) {
      const offset = rows[index]! * stride;
      const gradient = gradients[index]!;
      const curvature = curvatures[index]!;
      let base = (nodes[index]! - first) * span;
      for (let column = 0; column < columns.length; column++, base += LEVEL_COUNT * 2) {
        const bin = base + 2 * cells[offset + columns[column]!]!;
        histograms[bin]! += gradient;
        histograms[bin + 1]! += curvature;
      }
    }
    for (let node = 0; node <= first; node++) {
      tree.set(
        findBestSplit(histograms.subarray(node * span, (node + 1) * span), columns, damping),
        2 * (first + node),
      );
    }
    for (let index = 0; index < rows.length; index++) {
      nodes[index] = getChildNode(tree, nodes[index]!, cells, rows[index]! * stride);
    }
  }

  const sums = new Float64Array(2 * (2 * splits + 1));
  for (const [index, node] of nodes.entries()) {
    sums[2 * node]! += gradients[index]!;
    sums[2 * node + 1]! += curvatures[index]!;
  }
  for (let node = splits; node <= 2 * splits; node++) {
    const value = (-rate * sums[2 * node]!) / (sums[2 * node + 1]! + damping);
    tree[splits + node] =
      LEAF_RANGE + Math.max(-LEAF_RANGE, Math.min(LEAF_RANGE, Math.round(value / scale)));
  }
  return tree;
}

/** With nothing to gain, a threshold that sends every row left. */
function findBestSplit(
  histogram: Float64Array,
  columns: number[],
  damping: number,
): [column: number, threshold: number] {
  let gradient = 0;
  let curvature = 0;
  for (let level = 0; level < LEVEL_COUNT; level++) {
    gradient += histogram[2 * level]!;
    curvature += histogram[2 * level + 1]!;
  }
  let best: [number, number] = [0, LEVEL_COUNT];
  let most = gradient ** 2 / (curvature + damping);
  for (const [index, column] of columns.entries()) {
    let left = 0;
    let leftCurvature = 0;
    for (let level = 0; level < LEVEL_COUNT - 1; level++) {
      left += histogram[2 * (index * LEVEL_COUNT + level)]!;
      leftCurvature += histogram[2 * (index * LEVEL_COUNT + level) + 1]!;
      const gain =
        left ** 2 / (leftCurvature + damping) +
        (gradient - left) ** 2 / (curvature - leftCurvature + damping);
      if (gain > most) {
        most = gain;
        best = [column, level];
      }
    }
  }
  return best;
}
