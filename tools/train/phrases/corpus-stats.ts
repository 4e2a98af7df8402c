// Counts how words and phrases behave across the training texts.

import { CORPUS_STAT_COLUMNS, type CorpusStats } from "../../../src/core/keyphrases/vocabulary.ts";
import { hash24 } from "../../../src/core/ml/hash.ts";
import type { LinearWeights } from "../../../src/core/ml/linear.ts";
import type { StemmerGroup } from "../../../src/core/text/terms.ts";
import { Vocabulary } from "../trainers/logistic.ts";
import type { Example } from "./examples.ts";

interface Counts {
  family: StemmerGroup | undefined;
  pages: number;
  repeats: number;
  titles: number;
}

/** Finer steps would let the network tell single words apart, and learn them by heart. */
const LEVELS = 9;
/** Three for each entry, so that few lose theirs to a commoner one. */
const SLOTS = 21_001;
const MIN_PAGES = 8;
/** There are far fewer of those texts. */
const MIN_PAGES_BEYOND_ENGLISH = 4;

export function learnVocabulary(examples: Example[]): LinearWeights {
  const all = new Map<string, Counts>();
  const totals = new Map<StemmerGroup | undefined, number>();
  for (const { annotated, candidates } of examples.filter(({ isBlind }) => !isBlind)) {
    const { family } = annotated.language;
    totals.set(family, (totals.get(family) ?? 0) + 1);
    for (const { key, positions } of candidates) {
      const counts = all.get(key) ?? { family, pages: 0, repeats: 0, titles: 0 };
      all.set(key, counts);
      counts.pages++;
      counts.repeats += Math.log(positions.length);
      if (annotated.words[positions[0] ?? 0]?.line === 0) counts.titles++;
    }
  }
  const known = [...all].filter(
    ([, { family, pages }]) => pages >= (family ? MIN_PAGES_BEYOND_ENGLISH : MIN_PAGES),
  );
  const hashes = new Map(known.map(([key]) => [key, hash24(key)]));
  const table = new Vocabulary(
    examples.map(({ candidates }) => candidates.flatMap(({ key }) => hashes.get(key) ?? [])),
    SLOTS,
  );
  const columns = CORPUS_STAT_COLUMNS.map((name) => {
    const weights = new Float64Array(SLOTS);
    for (const [key, counts] of known) {
      const stats = computeCorpusStats(counts, totals.get(counts.family) ?? 1);
      for (const slot of table.createBag([hash24(key)]).words) weights[slot] = stats[name];
    }
    return { weights, bias: 0 };
  });
  return table.pack(columns);
}

function computeCorpusStats({ pages, repeats, titles }: Counts, total: number): CorpusStats {
  const level = (ratio: number): number => Math.round(Math.min(1, ratio) * LEVELS) / LEVELS;
  return {
    spread: Math.max(1 / LEVELS, level(Math.log1p((pages / total) * 1000) / Math.log(300))),
    burst: level(repeats / (pages + 2) / 1.6),
    titled: level(Math.sqrt((2 * titles) / (pages + 3))),
  };
}
