// Trains the text model. The trees learn from what the linear models say about sites that they
// have not seen, as that is all the trees will get in use.

import {
  extractBlockFeatures,
  FEATURE_COUNT,
} from "../../../src/core/extraction/main-text/features.ts";
import type { TextWeights } from "../../../src/core/extraction/main-text/model.ts";
import { scoreWords } from "../../../src/core/extraction/main-text/word-scores.ts";
import { BoostedTrees, type TreeWeights } from "../../../src/core/ml/gbdt.ts";
import { LinearModel } from "../../../src/core/ml/linear.ts";
import { runToEnd } from "../../../src/core/time/coroutine.ts";
import { crossFit } from "../folds.ts";
import { type BoostOptions, boost } from "../trainers/boost.ts";
import type { TrainingExample } from "./examples.ts";
import { prepareWordFitting } from "./fit-words.ts";

interface FeaturizedExample extends TrainingExample {
  features: Uint8Array;
}

export interface PredictedExample extends TrainingExample {
  logits: number[];
}

export const TREE_OPTIONS: BoostOptions = {
  trees: 150,
  depth: 6,
  rate: 0.08,
  damping: 100,
  sampledRows: 25_000,
  sampledColumns: 0.3,
};

export function featurizeExamples(pages: TrainingExample[]): {
  described: FeaturizedExample[];
  words: Omit<TextWeights, "trees">;
} {
  const fitWords = prepareWordFitting(pages);
  const described: FeaturizedExample[] = [];
  crossFit(pages, fitWords, (page, { names, text }) => {
    const models = { names: new LinearModel(names), text: new LinearModel(text) };
    const scores = runToEnd(scoreWords(page.tree, models));
    described.push({ ...page, features: runToEnd(extractBlockFeatures({ ...page, scores })) });
  });
  return { described, words: fitWords(pages) };
}

export function fitTrees(pages: FeaturizedExample[], options: BoostOptions): TreeWeights {
  const used = pages.filter(({ weights }) => weights.some((weight) => weight > 0));
  const examples = {
    cells: Buffer.concat(used.map(({ features }) => features)),
    columns: FEATURE_COUNT,
    labels: Float32Array.from(used.flatMap(({ labels }) => labels)),
    weights: Float32Array.from(used.flatMap(({ weights }) => weights)),
  };
  return boost(examples, options);
}

/** Each example as judged by trees that have not seen its site. */
export function predictOutOfFold(
  pages: FeaturizedExample[],
  options: BoostOptions,
): PredictedExample[] {
  const judged: PredictedExample[] = [];
  crossFit(
    pages,
    (featurizedExamples) => new BoostedTrees(fitTrees(featurizedExamples, options)),
    (page, forest) => {
      judged.push({
        ...page,
        logits: page.labels.map((_, row) =>
          forest.predictLogit(page.features, row * FEATURE_COUNT),
        ),
      });
    },
  );
  return judged;
}
