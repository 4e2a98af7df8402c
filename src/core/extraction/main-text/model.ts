// Gives each block its odds of being main text.

import { BoostedTrees, type TreeWeights } from "../../ml/gbdt.ts";
import { LinearModel, type LinearWeights } from "../../ml/linear.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import { extractBlockFeatures, FEATURE_COUNT, type FeatureContext } from "./features.ts";
import { scoreWords, type WordScores } from "./word-scores.ts";

export interface TextWeights {
  names: LinearWeights;
  text: LinearWeights;
  trees: TreeWeights;
}

export interface BlockPrediction {
  /** By block. */
  logits: number[];
  scores: WordScores;
}

export function* scoreBlocks(
  page: Omit<FeatureContext, "scores">,
  weights: TextWeights,
): Coroutine<BlockPrediction> {
  const { tree } = page;
  const models = { names: new LinearModel(weights.names), text: new LinearModel(weights.text) };
  const scores = yield* scoreWords(tree, models);
  const features = yield* extractBlockFeatures({ ...page, scores });
  const forest = new BoostedTrees(weights.trees);
  const logits: number[] = [];
  yield* forEachYielding(tree.textBlocks, (_, row) =>
    logits.push(forest.predictLogit(features, row * FEATURE_COUNT)),
  );
  return { logits, scores };
}
