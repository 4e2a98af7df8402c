// Trains the two linear models: over class names, and over a block's first words.

import { group } from "d3-array";
import type { TextWeights } from "../../../src/core/extraction/main-text/model.ts";
import { hashLeadingWords } from "../../../src/core/extraction/main-text/word-scores.ts";
import { type Bag, type BagExample, fitLogistic, Vocabulary } from "../trainers/logistic.ts";
import type { TrainingExample } from "./examples.ts";

const NAME_WORDS = 3001;
const TEXT_WORDS = 3001;
const OPTIONS = { epochs: 2, rate: 0.3, inertia: 10 };

type WordWeights = Pick<TextWeights, "names" | "text">;

/** Does the work that all folds share, and returns the function that fits some of the examples. */
export function prepareWordFitting(
  pages: TrainingExample[],
): (trainingExamples: TrainingExample[]) => WordWeights {
  const sites = [...group(pages, ({ site }) => site).values()];
  const getNames = ({ tree }: TrainingExample): number[][] =>
    tree.parts.map(({ label }) => label.words);
  const getTexts = ({ tree }: TrainingExample): number[][] =>
    tree.textBlocks.map(({ text }) => hashLeadingWords(text));
  const names = new Vocabulary(
    sites.map((site) => site.flatMap(getNames).flat()),
    NAME_WORDS,
  );
  const text = new Vocabulary(
    sites.map((site) => site.flatMap(getTexts).flat()),
    TEXT_WORDS,
  );
  const examples = new Map(
    pages.map((page) => {
      const nameBags = getNames(page).map((hashes) => names.createBag(hashes));
      const textBags = getTexts(page).map((hashes) => text.createBag(hashes));
      return [page, createBagExamples(page, nameBags, textBags)];
    }),
  );
  return (trainingExamples) => {
    const fit = (output: "inherited" | "own" | "text", vocabulary: Vocabulary) =>
      fitLogistic(
        trainingExamples.flatMap((page) => examples.get(page)?.[output] ?? []),
        vocabulary,
        OPTIONS,
      );
    return {
      names: names.pack([fit("inherited", names), fit("own", names)]),
      text: text.pack([fit("text", text)]),
    };
  };
}

function createBagExamples(
  { tree, labels, weights }: TrainingExample,
  nameBags: Bag[],
  textBags: Bag[],
) {
  const inherited: BagExample[] = [];
  const text: BagExample[] = [];
  const totals = tree.parts.map(() => ({ weight: 0, kept: 0 }));
  for (const { index, part } of tree.textBlocks) {
    const label = labels[index]!;
    const weight = weights[index]!;
    if (weight === 0) continue;
    const bags: Bag[] = [];
    for (let above = part; above.parent; above = above.parent) {
      bags.push(nameBags[above.index]!);
      totals[above.index]!.weight += weight;
      totals[above.index]!.kept += weight * label;
    }
    // The root evens out long and short blocks, whose lengths the trees see anyway.
    inherited.push({ bags, label, weight: Math.sqrt(weight) });
    text.push({ bags: [textBags[index]!], label, weight: Math.sqrt(weight) });
  }
  const pageExamples = totals.flatMap(({ weight, kept }, index) =>
    weight > 0 ? { bags: [nameBags[index]!], label: kept / weight, weight: Math.sqrt(weight) } : [],
  );
  return { inherited, own: pageExamples, text };
}
