// `npm run train -- links`

import { group } from "d3-array";
import { LINK_FEATURES } from "../../../src/core/links/features.ts";
import { computeMargin, type SvmWeights } from "../../../src/core/ml/linear-svm.ts";
import { printFigures } from "../../bench/table.ts";
import { saveWeights } from "../save-weights.ts";
import { fitSvm, type SvmExample } from "../trainers/svm.ts";
import { computeAuc, type LinkExample, readLinkExamples } from "./examples.ts";

/** Naming the topic may never count against a link, whatever four sites suggest. */
const OPTIONS = {
  decay: 0.02,
  atMostZero: ["leadsToList"],
  atLeastZero: LINK_FEATURES.filter((name) => /topic|related|Mentions/.test(name)),
};

export async function run(corpus: string): Promise<void> {
  const examples = await readLinkExamples(corpus, "train");
  const sites = [...new Set(examples.map(({ site }) => site))];
  const unseen = new Map(
    sites.map((site) => [site, fit(examples.filter((linkExample) => linkExample.site !== site))]),
  );
  saveWeights("src/core/links/links.weights.json", fit(examples));
  printFigures({
    examples: examples.length,
    good: examples.filter(({ isGood }) => isGood).length,
    leaveOneSiteOutArea: computeAuc(examples, ({ site, values }) =>
      computeMargin(unseen.get(site)!, values),
    ),
    textAloneArea: computeAuc(examples, ({ values }) => values.topicInText),
  });
}

/** Each site's good links weigh as much as its bad ones, and as another site's. */
function fit(examples: LinkExample[]): SvmWeights {
  const weighed = [...group(examples, ({ site, isGood }) => `${site} ${isGood}`).values()].flatMap(
    (linkExamples) =>
      linkExamples.map(
        ({ values, isGood }): SvmExample => ({
          values,
          label: isGood ? 1 : -1,
          weight: 1 / linkExamples.length,
        }),
      ),
  );
  return fitSvm(weighed, LINK_FEATURES, OPTIONS);
}
