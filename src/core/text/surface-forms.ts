/** How often each way of writing a word or phrase was seen. */
export type SurfaceFormCounts = Map<string, number>;

export function countSurfaceForm(spellings: SurfaceFormCounts, spelling: string, weight = 1): void {
  spellings.set(spelling, (spellings.get(spelling) ?? 0) + weight);
}

/** A tie goes by the alphabet, with lower case first, so that the order of reading has no effect. */
export function findMostFrequent(spellings: SurfaceFormCounts): string {
  const ranked = [...spellings].sort(([a, m], [b, n]) => n - m || a.localeCompare(b, "en"));
  return ranked[0]?.[0] ?? "";
}
