/**
 * Dunning's log-likelihood ratio for two sets of pages, out of `total`, that have `shared` pages in
 * common. Zero when they share no more than chance would give.
 */
export function computeLogLikelihoodRatio(
  shared: number,
  first: number,
  second: number,
  total: number,
): number {
  if (shared * total <= first * second) return 0;
  const cell = (observed: number, row: number, column: number): number =>
    observed > 0 ? observed * Math.log((observed * total) / (row * column)) : 0;
  return (
    2 *
    (cell(shared, first, second) +
      cell(first - shared, first, total - second) +
      cell(second - shared, total - first, second) +
      cell(total - first - second + shared, total - first, total - second))
  );
}

/** Chance alone gives this ratio one time in a hundred. */
export const G2_CRITICAL_P01 = 6.63;

export function sharedCount(left: ReadonlySet<number>, right: ReadonlySet<number>): number {
  if (left.size > right.size) return sharedCount(right, left);
  let count = 0;
  for (const id of left) if (right.has(id)) count++;
  return count;
}
