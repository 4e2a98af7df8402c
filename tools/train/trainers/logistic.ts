// Logistic regression over hashed words, by AdaGrad.

import {
  CHECK_BYTES,
  encodeByte,
  getFirstSlot,
  getSecondSlot,
  type LinearWeights,
  sigmoid,
} from "../../../src/core/ml/linear.ts";
import { createSeededRandom, shuffle } from "../../random.ts";

/** Known words, as their slots in the vocabulary, with what each counts for. */
export interface Bag {
  words: number[];
  factor: number;
}

export interface BagExample {
  bags: Bag[];
  label: number;
  weight: number;
}

interface Output {
  weights: Float64Array;
  bias: number;
}

export class Vocabulary {
  readonly size: number;
  /** By hash. */
  private readonly slots = new Map<number, number>();

  /** Keeps the words that most sites use, as a word of one site says nothing about the next. */
  constructor(wordsBySite: Iterable<Iterable<number>>, size: number) {
    this.size = size;
    const sites = new Map<number, number>();
    for (const words of wordsBySite) {
      for (const hash of new Set(words)) sites.set(hash, (sites.get(hash) ?? 0) + 1);
    }
    const commonest = [...sites].filter(([, count]) => count > 2).sort((a, b) => b[1] - a[1]);
    const taken = new Set<number>();
    for (const [hash] of commonest) {
      const slot = [getFirstSlot(hash, size), getSecondSlot(hash, size)].find(
        (candidateSlot) => !taken.has(candidateSlot),
      );
      if (slot === undefined) continue;
      taken.add(slot);
      this.slots.set(hash, slot);
    }
  }

  /** Weighted as `LinearModel.addTo` does it. */
  createBag(hashes: number[]): Bag {
    const words = hashes.flatMap((hash) => this.slots.get(hash) ?? []);
    return { words, factor: 1 / Math.sqrt(hashes.length) };
  }

  pack(outputs: Output[]): LinearWeights {
    const largest = Math.max(...outputs.flatMap(({ weights }) => [...weights].map(Math.abs)));
    const scale = Number((largest / 126).toPrecision(3));
    const stride = CHECK_BYTES + outputs.length;
    const table = Buffer.alloc(this.size * stride, 128);
    for (const [hash, slot] of this.slots) {
      const bytes = outputs.map(({ weights }) => 128 + Math.round(weights[slot]! / scale));
      table.set([hash & 0xff, hash >> 16, ...bytes], slot * stride);
    }
    return {
      bias: outputs.map(({ bias }) => Number(bias.toFixed(3))),
      scale,
      table: Array.from(table, encodeByte).join(""),
    };
  }
}

interface LogisticOptions {
  epochs: number;
  rate: number;
  /** A word moves slowly until its squared gradients pass this, which keeps rare words modest. */
  inertia: number;
}

export function fitLogistic(
  examples: BagExample[],
  vocabulary: Vocabulary,
  { epochs, rate, inertia }: LogisticOptions,
): Output {
  const weights = new Float64Array(vocabulary.size);
  const squares = new Float64Array(weights.length).fill(inertia);
  const order = shuffle(examples, createSeededRandom(1));
  let bias = 0;
  let biasSquares = inertia;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { bags, label, weight } of order) {
      let logit = bias;
      for (const { words, factor } of bags)
        for (const word of words) logit += weights[word]! * factor;
      const gradient = (sigmoid(logit) - label) * weight;
      biasSquares += gradient ** 2;
      bias -= (rate * gradient) / Math.sqrt(biasSquares);
      for (const { words, factor } of bags) {
        const step = gradient * factor;
        for (const word of words) {
          squares[word]! += step * step;
          weights[word]! -= (rate * step) / Math.sqrt(squares[word]!);
        }
      }
    }
  }
  return { weights, bias };
}
