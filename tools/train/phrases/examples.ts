// Training texts, read by the code that ships, with their candidates marked right or wrong.

import {
  type Candidate,
  findCandidates,
  selectLabel,
} from "../../../src/core/keyphrases/candidates.ts";
import { extractPhraseFeatures, type Features } from "../../../src/core/keyphrases/features.ts";
import type { Vocabulary } from "../../../src/core/keyphrases/vocabulary.ts";
import { type AnnotatedText, annotateText } from "../../../src/core/text/annotate.ts";
import { detectLanguage } from "../../../src/core/text/language/language.ts";
import { computeScoringKey, type LabeledText } from "../../bench/topics/records.ts";

export interface Example {
  set: string;
  annotated: AnnotatedText;
  candidates: Candidate[];
  /** The keys of the right candidates. */
  labels: Set<string>;
  isBlind?: true;
}

const MIN_WHOLE_USES = 2;

export const NO_VOCABULARY: Vocabulary = () => ({ spread: 0, burst: 0, titled: 0 });

export function createLabeledExample({ set, lang, title, text, keyphrases }: LabeledText): Example {
  const annotated = annotateText(title, text);
  const candidates = findCandidates(annotated);
  const gold = new Set(keyphrases.map((phrase) => computeScoringKey(phrase, lang)));
  const right = candidates.filter((candidate) =>
    gold.has(computeScoringKey(selectLabel(candidate, annotated), lang)),
  );
  return { set, annotated, candidates, labels: new Set(right.map(({ key }) => key)) };
}

/**
 * Web pages have no key phrases, but their titles name their subjects. The right candidates are
 * the title's noun phrases that the text repeats, unless a longer one accounts for many of their uses.
 */
export function createTitleExample(set: string, title: string, text: string): Example {
  const annotated = annotateText(title, text);
  const candidates = findCandidates(annotated);
  const features = extractPhraseFeatures(candidates, annotated, NO_VOCABULARY);
  const named = candidates.filter(({ positions }, index) => {
    const {
      inTitle,
      wholeChunk,
      headIsNoun,
      verbInside,
      plainest,
      twoWords,
      threeWords,
    }: Features = Object.assign({}, ...(features[index] ?? []));
    const isPhrase = twoWords || threeWords;
    const isSpecific = isPhrase || (headIsNoun && Number(plainest) > 0);
    return (
      inTitle &&
      isSpecific &&
      !verbInside &&
      Number(wholeChunk) * positions.length >= MIN_WHOLE_USES
    );
  });
  const isInside = (part: Candidate, { key, length, positions }: Candidate): boolean =>
    length > part.length &&
    ` ${key} `.includes(` ${part.key} `) &&
    positions.length * 3 > part.positions.length;
  const right = named.filter((part) => !named.some((longer) => isInside(part, longer)));
  return { set, annotated, candidates, labels: new Set(right.map(({ key }) => key)) };
}

/** The same text as if in a language of which only the stop words are known: most languages. */
export function removeEnglishFeatures({ annotated: { source }, labels }: Example): Example {
  const [title = ""] = source.split("\n", 1);
  const annotated = annotateText(title, source.slice(title.length + 1), (counts) => ({
    ...detectLanguage(counts),
    code: "und",
  }));
  return { set: "blind", annotated, candidates: findCandidates(annotated), labels, isBlind: true };
}
