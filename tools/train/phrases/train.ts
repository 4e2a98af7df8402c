// Examples -> a vocabulary and a network.

import { extractPhraseFeatures, toFeatureVector } from "../../../src/core/keyphrases/features.ts";
import { unpackVocabulary } from "../../../src/core/keyphrases/vocabulary.ts";
import type { LinearWeights } from "../../../src/core/ml/linear.ts";
import type { Network } from "../../../src/core/ml/mlp.ts";
import { createSeededRandom } from "../../random.ts";
import { fitNetwork, type List } from "../trainers/fit-network.ts";
import { learnVocabulary } from "./corpus-stats.ts";
import { type Example, NO_VOCABULARY, removeEnglishFeatures } from "./examples.ts";

interface Weights {
  network: Network;
  vocabulary: LinearWeights;
}

const FOLDS = 5;
/** Texts drawn from one set in an epoch, so that the largest set does not impose its style. */
const DRAWS_PER_SET = 250;
/** Titles are weaker labels than key phrases. The Portuguese set labels nearly every noun. */
const FEWER_DRAWS: Record<string, number> = { web: 150, blind: 150, ptbn: 5, "wikinews-fr": 20 };

export function train(examples: Example[]): Weights {
  const blind = examples
    .filter(({ set }, index) => /^(web|blog)/.test(set) && index % 2 === 0)
    .map(removeEnglishFeatures);
  return {
    network: fitNetwork(toRankingLists([...examples, ...blind]), createSeededRandom(1)),
    vocabulary: learnVocabulary(examples),
  };
}

/** Each text is described by a vocabulary that has not seen it, as a user's page will be. */
function toRankingLists(examples: Example[]): List[] {
  const vocabularies = Array.from({ length: FOLDS }, (_, fold) =>
    unpackVocabulary(learnVocabulary(examples.filter((_, index) => index % FOLDS !== fold))),
  );
  return examples.flatMap(({ set, annotated, candidates, labels, isBlind }, index) => {
    const vocabulary = isBlind ? NO_VOCABULARY : vocabularies[index % FOLDS];
    if (!vocabulary || labels.size === 0) return [];
    return {
      inputs: extractPhraseFeatures(candidates, annotated, vocabulary).map((featuresList) =>
        Float32Array.from(toFeatureVector(featuresList)),
      ),
      isRight: candidates.map(({ key }) => labels.has(key)),
      probability:
        (FEWER_DRAWS[set] ?? DRAWS_PER_SET) / examples.filter((other) => other.set === set).length,
    };
  });
}
