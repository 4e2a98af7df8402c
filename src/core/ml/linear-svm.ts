// A linear support vector machine over named features.

export interface SvmWeights {
  bias: number;
  /** A feature counts by its distance from `neutral`, so one that is unknown adds nothing. */
  features: Record<string, { neutral: number; weight: number }>;
}

/** Positive for the class that was trained as 1. Training keeps most examples beyond ±1. */
export function computeMargin(
  { bias, features }: SvmWeights,
  values: Readonly<Record<string, number | undefined>>,
): number {
  return Object.entries(features).reduce(
    (sum, [name, { neutral, weight }]) => sum + weight * ((values[name] ?? neutral) - neutral),
    bias,
  );
}
