// The words that are searched for. None is asked twice, so none is answered from a cache of its own.

import { createSeededRandom, shuffle } from "../../random.ts";
import { generatePage, type History } from "./history.ts";
import type { Task } from "./store-adapter.ts";

export type Queries = Record<
  "cold" | "cloud" | "related" | "commonWord" | "twoWords" | "rareWord" | "prefix",
  Task[]
>;

export function generateQueries(history: History, ratios: ReadonlyMap<string, number>): Queries {
  const random = createSeededRandom(2);
  const wordsOn = (least: number, most: number): string[] => {
    const words = [...ratios].filter(
      ([word, ratio]) => ratio >= least && ratio < most && /^[a-z]+$/.test(word),
    );
    return shuffle(words, random).map(([word]) => word);
  };
  const [common, middling] = [wordsOn(0.15, 0.6), wordsOn(0.02, 0.1)];
  const rare = new Set<string>();
  while (rare.size < 60) {
    const { text } = generatePage(history, Math.floor(random() * history.size));
    // `\b` would also match after an accented letter, inside a word.
    const word = text.match(/(?<!\p{L})[a-z]{4,}[aou][bkmv][aou][bkmv](?!\p{L})/u)?.[0];
    if (word && !ratios.has(word)) rare.add(word);
  }
  const search = (...words: string[]): Task => ({ kind: "search", words });
  return {
    cold: middling.splice(0, 5).map((word) => search(word)),
    cloud: Array.from({ length: 9 }, () => ({ kind: "cloud" })),
    related: common.splice(0, 9).map((word) => ({ kind: "cloud", word })),
    commonWord: common.splice(0, 30).map((word) => search(word)),
    twoWords: Array.from({ length: 40 }, () => search(...middling.splice(0, 2))),
    rareWord: [...rare].map((word) => search(word)),
    prefix: middling
      .splice(0, 30)
      .map((word) => ({ kind: "search", words: [word.slice(0, 3)], isLastPrefix: true })),
  };
}
