// How much two sets have in common.

export interface Overlap {
  /** Shared members, over the members of either. */
  jaccard: number;
  /** Shared members, over those of the smaller set. */
  containment: number;
}

export function countShared<Member>(left: Iterable<Member>, right: ReadonlySet<Member>): number {
  let count = 0;
  for (const member of left) if (right.has(member)) count++;
  return count;
}

/** The share of `some` that `others` has too. */
export function computeContainment<Member>(
  left: ReadonlySet<Member>,
  right: ReadonlySet<Member>,
): number {
  return left.size === 0 ? 1 : countShared(left, right) / left.size;
}

/** Undefined if either set is empty. */
export function computeOverlap<Member>(
  left: ReadonlySet<Member>,
  right: ReadonlySet<Member>,
): Overlap | undefined {
  const smaller = Math.min(left.size, right.size);
  if (smaller === 0) return undefined;
  const shared = countShared(left, right);
  return { jaccard: shared / (left.size + right.size - shared), containment: shared / smaller };
}
