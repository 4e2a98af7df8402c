// Picks the phrases that a page is about, with the model that ships. docs/topics.md explains it.

import type { AnnotatedText } from "../text/annotate.ts";
import weights from "./keyphrases.weights.json" with { type: "json" };
import { type Keyphrase, type PhraseModel, rankPhrases } from "./rank.ts";
import { unpackVocabulary } from "./vocabulary.ts";

let model: PhraseModel | undefined;

export function selectKeyphrases(annotated: AnnotatedText): Keyphrase[] {
  model ??= { network: weights.network, vocabulary: unpackVocabulary(weights.vocabulary) };
  return rankPhrases(annotated, model);
}
