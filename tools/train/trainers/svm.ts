// A linear support vector machine, by projected subgradient descent on the hinge loss.

import { mean, sum } from "d3-array";
import type { SvmWeights } from "../../../src/core/ml/linear-svm.ts";

export interface SvmExample {
  values: Readonly<Record<string, number | undefined>>;
  label: 1 | -1;
  weight: number;
}

interface SvmOptions {
  /** The penalty on the squared weights. */
  decay: number;
  /** Features whose weight may not be positive, and those whose weight may not be negative. */
  atMostZero: readonly string[];
  atLeastZero?: readonly string[];
}

const ROUNDS = 3000;

export function fitSvm(
  examples: SvmExample[],
  names: readonly string[],
  { decay, atMostZero, atLeastZero = [] }: SvmOptions,
): SvmWeights {
  // Midway between the classes, so that a missing value favours neither.
  const neutrals = names.map((name) => {
    const classMean = (label: number): number | undefined =>
      mean(examples, (svmExample) =>
        svmExample.label === label ? svmExample.values[name] : undefined,
      );
    return mean([classMean(1), classMean(-1)]) ?? 0;
  });
  const total = sum(examples, ({ weight }) => weight);
  const rows = examples.map(({ values, label, weight }) => ({
    inputs: [
      ...names.map((name, index) => (values[name] ?? neutrals[index]!) - neutrals[index]!),
      1,
    ],
    label,
    share: weight / total,
  }));
  const weights = new Float64Array(names.length + 1);
  const isCapped = names.map((name) => atMostZero.includes(name));
  const isFloored = names.map((name) => atLeastZero.includes(name));
  for (let round = 1; round <= ROUNDS; round++) {
    const gradient = weights.map((weight, index) => (index < names.length ? decay * weight : 0));
    for (const { inputs, label, share } of rows) {
      let margin = 0;
      for (let index = 0; index < inputs.length; index++)
        margin += inputs[index]! * weights[index]!;
      if (label * margin >= 1) continue;
      for (let index = 0; index < inputs.length; index++)
        gradient[index]! -= share * label * inputs[index]!;
    }
    weights.forEach((weight, index) => {
      const next = weight - (gradient[index]! * 8) / Math.sqrt(round);
      weights[index] = isCapped[index]
        ? Math.min(0, next)
        : isFloored[index]
          ? Math.max(0, next)
          : next;
    });
  }
  const short = (value: number): number => Number(value.toFixed(3));
  return {
    bias: short(weights.at(-1)!),
    features: Object.fromEntries(
      names.map((name, index) => [
        name,
        { neutral: short(neutrals[index]!), weight: short(weights[index]!) },
      ]),
    ),
  };
}
