// `npm run train -- change`

import { group } from "d3-array";
import { classifyByRules } from "../../../src/core/change/classify-change.ts";
import {
  computeSimilarities,
  FEATURE_GROUPS,
  type Similarities,
} from "../../../src/core/change/features.ts";
import { computeMargin, type SvmWeights } from "../../../src/core/ml/linear-svm.ts";
import { getRevisions, type Pair, readPairs, scorePredictions } from "../../bench/change/pairs.ts";
import { type Figures, printFigures, printTable } from "../../bench/table.ts";
import { saveWeights } from "../save-weights.ts";
import { fitSvm, type SvmExample } from "../trainers/svm.ts";

/** A pair that is the model's to judge. */
interface Case extends Pair {
  values: Similarities;
}

const { structural, content, visual } = FEATURE_GROUPS;
const ALL = [...structural, ...content, ...visual];
/** More text in common may never argue for a replacement, whatever a few hundred pairs suggest. */
const OPTIONS = { decay: 0.01, atMostZero: [...content, "notInserted", "notDeleted"] };
/** Wrongly ignoring a page costs the user more than missing a change. */
const SAME_WEIGHT = 1.5;

export async function run(corpus: string): Promise<void> {
  const pairs = await readPairs(corpus, "train");
  const cases = pairs.flatMap((pair): Case[] => {
    const versions = getRevisions(pair);
    if (!versions || classifyByRules(...versions)) return [];
    return [{ ...pair, values: computeSimilarities(...versions) }];
  });
  const crossValidate = (
    names: readonly string[],
    seen = (example: Case) => example.values,
  ): Figures => {
    const replaced = new Set<string>();
    for (const [site, siteCases] of group(cases, ({ site }) => site)) {
      const otherCases = cases.filter((example) => example.site !== site);
      const weights = fit(otherCases, names);
      for (const example of siteCases)
        if (computeMargin(weights, seen(example)) > 0) replaced.add(example.id);
    }
    return scorePredictions(pairs, ({ id }) => replaced.has(id));
  };

  const sites = new Set(pairs.map(({ site }) => site)).size;
  console.log(`Leaving out each of ${sites} sites in turn, on ${pairs.length} pairs`);
  const whole = crossValidate(ALL);
  printTable({
    "all features": whole,
    "not drawn": crossValidate(ALL, ({ values }) => omitVisualFeatures(values)),
    "no structural": crossValidate([...content, ...visual]),
    "no content": crossValidate([...structural, ...visual]),
    "no visual": crossValidate([...structural, ...content]),
  });
  saveWeights("src/core/change/change.weights.json", fit(cases, ALL));
  printFigures(whole);
}

function omitVisualFeatures(values: Similarities): Similarities {
  return { ...values, layout: undefined, colours: undefined };
}

/** Each pair also counts as if not drawn, so that having styles says nothing of the verdict. */
function fit(cases: Case[], names: readonly string[]): SvmWeights {
  const replacedShare = cases.filter(({ isReplaced }) => isReplaced).length / cases.length;
  const examples = cases.flatMap(({ values, isReplaced }) =>
    [values, omitVisualFeatures(values)].map(
      (values): SvmExample => ({
        values,
        label: isReplaced ? 1 : -1,
        weight: isReplaced ? 1 / replacedShare : SAME_WEIGHT / (1 - replacedShare),
      }),
    ),
  );
  return fitSvm(examples, names, OPTIONS);
}
