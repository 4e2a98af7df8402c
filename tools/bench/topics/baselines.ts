// Simpler ways to find topics. They get the product's tokenizer and stop words.

import { toString as textOf } from "nlcst-to-string";
import { retext } from "retext";
import retextKeywords from "retext-keywords";
import retextPos from "retext-pos";
import { annotateText } from "../../../src/core/text/annotate.ts";
import {
  computeMaxDocFreq,
  DEFAULT_MAX_DOC_FREQ_PERCENT,
} from "../../../src/core/text/max-doc-freq.ts";
import { computeScoringKey, type LabeledText } from "./records.ts";
import type { Method } from "./score.ts";
import { memoize } from "./wordtide.ts";

type Scores = Map<string, number>;

function sum(entries: (readonly [string, number])[]): Scores {
  const scores: Scores = new Map();
  for (const [name, score] of entries) scores.set(name, (scores.get(name) ?? 0) + score);
  return scores;
}

const selectBest = (scores: Scores): string[] =>
  [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 100)
    .map(([name]) => name);

export function createBaselines(all: LabeledText[]): Record<string, Method> {
  // One spelling stands for each key, so that no peer loses by splitting a word's forms.
  const spellings = new Map<string, string>();
  const unified = memoize((phrase: string): string => {
    const key = computeScoringKey(phrase);
    spellings.set(key, spellings.get(key) ?? phrase);
    return spellings.get(key) ?? phrase;
  });
  const getCounts = memoize(({ title, text }: LabeledText) => {
    const words = annotateText(title, text).words.filter(({ form }) => form.role === "content");
    return sum(words.map(({ spelling }) => [unified(spelling), 1]));
  });
  const pageCounts = (texts: LabeledText[]): Scores =>
    sum(texts.flatMap((text) => [...getCounts(text).keys()].map((word) => [word, 1] as const)));

  /** A page's words are weighed against all texts, and a cloud's against its own history. */
  const weighing = (getWeight: (pages: number, total: number) => number): Method => {
    const overall = pageCounts(all);
    const weigh = (texts: LabeledText[], pages: Scores, total: number): string[] => {
      const counts = texts.flatMap((text) => [...getCounts(text)]);
      return selectBest(
        sum(counts.map(([word, count]) => [word, count * getWeight(pages.get(word) ?? 1, total)])),
      );
    };
    return {
      phrases: (text) => weigh([text], overall, all.length),
      cloud: (history) => weigh(history, pageCounts(history), history.length),
    };
  };

  const processor = retext().use(retextPos).use(retextKeywords, { maximum: 10 });
  const retextPhrases = memoize(({ title, text }: LabeledText): string[] => {
    const { keywords = [], keyphrases = [] } = processor.processSync(`${title}\n\n${text}`).data;
    const found = [
      ...keyphrases.map(({ matches, score }) => [textOf(matches[0]?.nodes ?? []), score] as const),
      ...keywords.map(({ matches, score }) => [textOf(matches[0]?.node ?? []), score] as const),
    ];
    return selectBest(new Map(found.map(([phrase, score]) => [unified(phrase), score])));
  });

  return {
    counts: weighing(() => 1),
    "TF-IDF": weighing((pages, total) => Math.log(total / pages)),
    cutoff: weighing((pages, total) =>
      Number(pages <= computeMaxDocFreq(total, DEFAULT_MAX_DOC_FREQ_PERCENT)),
    ),
    "retext-keywords": {
      phrases: retextPhrases,
      cloud: (history) =>
        selectBest(
          sum(
            history.flatMap((text) => retextPhrases(text).slice(0, 5)).map((phrase) => [phrase, 1]),
          ),
        ),
    },
  };
}
