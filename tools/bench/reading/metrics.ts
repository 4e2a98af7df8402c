// The reading figures, as docs/benchmarks.md defines them.

export const splitWords = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

export function computeBagF1(found: string, gold: string): number {
  const [foundWords, goldWords] = [splitWords(found), splitWords(gold)];
  const left = new Map<string, number>();
  for (const word of goldWords) left.set(word, (left.get(word) ?? 0) + 1);
  let hits = 0;
  for (const word of foundWords) {
    const count = left.get(word) ?? 0;
    if (count > 0) hits++;
    left.set(word, count - 1);
  }
  return (2 * hits) / Math.max(1, foundWords.length + goldWords.length);
}

export const foldSpace = (text: string): string => text.replace(/\s+/g, " ").trim();

export function computeSnippetF(
  pages: { text: string; with: string[]; without: string[] }[],
): number {
  let hits = 0;
  let errors = 0;
  for (const page of pages) {
    const text = foldSpace(page.text);
    const countMatches = (snippets: string[]): number =>
      snippets.filter((snippet) => text.includes(foldSpace(snippet))).length;
    hits += countMatches(page.with);
    errors += page.with.length - countMatches(page.with) + countMatches(page.without);
  }
  return (2 * hits) / (2 * hits + errors);
}

const NOT_NAME_WORDS = new Set("by and dr prof mr mrs ms phd md jr sr".split(" "));

/** The set of name words, without case, accents, initials, titles or "by". */
export function normalizeNames(names: string): string {
  const words = splitWords(names.normalize("NFKD").replace(/\p{M}/gu, ""));
  return [...new Set(words.filter((word) => word.length > 1 && !NOT_NAME_WORDS.has(word)))]
    .sort()
    .join(" ");
}

/** Peers give dates as the page wrote them. */
export function normalizeDate(date: string): string {
  const parsed = new Date(date);
  const local = [parsed.getFullYear(), parsed.getMonth() + 1, parsed.getDate()];
  return (
    /^\d{4}-\d\d-\d\d/.exec(date)?.[0] ??
    local.map((part) => String(part).padStart(2, "0")).join("-")
  );
}
