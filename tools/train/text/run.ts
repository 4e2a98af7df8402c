// `npm run train -- text`

import { group } from "d3-array";
import { findOptimalThreshold } from "../../../src/core/extraction/main-text/threshold.ts";
import { sigmoid } from "../../../src/core/ml/linear.ts";
import { computeBagF1, computeSnippetF } from "../../bench/reading/metrics.ts";
import { type Figures, mean, printTable } from "../../bench/table.ts";
import { saveWeights } from "../save-weights.ts";
import { readExamples } from "./examples.ts";
import {
  featurizeExamples,
  fitTrees,
  type PredictedExample,
  predictOutOfFold,
  TREE_OPTIONS,
} from "./fit.ts";

export async function run(corpus: string): Promise<void> {
  const { described, words } = featurizeExamples(await readExamples(corpus));
  printTable({
    "F1 on unseen training sites": scoreByGroup(predictOutOfFold(described, TREE_OPTIONS)),
  });
  const weights = { ...words, trees: fitTrees(described, TREE_OPTIONS) };
  saveWeights("src/core/extraction/main-text/text.weights.json", weights);
}

function scoreByGroup(judged: PredictedExample[]): Figures {
  const readings = judged.map(({ tree: { textBlocks }, logits, ...example }) => {
    const probabilities = logits.map(sigmoid);
    const { threshold } = findOptimalThreshold(textBlocks, probabilities);
    const retained = textBlocks.filter(({ index }) => probabilities[index]! >= threshold);
    const text = retained.map((textBlock) => textBlock.text).join("\n\n");
    return { ...example, text, f1: computeBagF1(text, example.gold) };
  });
  const figures: Figures = {};
  for (const [name, members] of group(readings, (reading) => reading.group)) {
    const snippets = members.flatMap(({ snippets, text }) =>
      snippets ? { ...snippets, text } : [],
    );
    figures[name] =
      snippets.length > 0 ? computeSnippetF(snippets) : mean(members.map(({ f1 }) => f1));
  }
  const pages = readings.filter(({ group }) => group !== "threads" && group !== "multilingual");
  return { ...figures, "all pages": mean(pages.map(({ f1 }) => f1)) };
}
