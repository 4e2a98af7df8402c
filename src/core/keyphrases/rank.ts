// Ranks a page's candidates with a model, and keeps the best that differ from each other.

import { type Network, predictProbability } from "../ml/mlp.ts";
import type { AnnotatedText } from "../text/annotate.ts";
import { isChineseOrJapanese } from "../text/language/cjk.ts";
import { PHRASES_PER_PAGE, WEIGHTED_PHRASES_PER_PAGE } from "../text/max-doc-freq.ts";
import { applyLanguageStemmer } from "../text/terms.ts";
import { computePhraseKey } from "../text/tokens.ts";
import { type Candidate, findCandidates, selectLabel } from "./candidates.ts";
import { extractPhraseFeatures, toFeatureVector } from "./features.ts";
import { computeSpecificity } from "./specificity.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Keyphrase {
  /** One of the `expandStemVariants` of the label's `computePhraseKey`, so that the label finds the page. */
  key: string;
  /** Its commonest real spelling. */
  label: string;
  /** Its weight in the page's keyphrases, from 1 to 100. */
  weight: number;
}

export interface PhraseModel {
  network: Network;
  vocabulary: Vocabulary;
}

interface ScoredCandidate {
  candidate: Candidate;
  score: number;
}

/** Low, so that how many pages back a phrase matters more than how sure the model is on each. */
const CONFIDENCE_EXPONENT = 0.35;
/** The network gives nearly all to the title; this leaves some weight to what only the text names. */
const RELATIVE_SCORE_EXPONENT = 0.8;
/** It has no Chinese or Japanese labels to learn from, so its order counts for less there. */
const CJK_RELATIVE_SCORE_EXPONENT = 0.45;
const SINGLE_MENTION_WEIGHT = 0.2;
const SHORTLIST_SIZE = 50;
/** What a phrase loses if all its occurrences overlap those of a better one. */
const OVERLAP_PENALTY = 0.45;

/** Best first. */
export function rankPhrases(annotated: AnnotatedText, model: PhraseModel): Keyphrase[] {
  const waiting = buildShortlist(annotated, model);
  const topScore = waiting[0]?.score ?? 1;
  const standingPower = isChineseOrJapanese(annotated.language)
    ? CJK_RELATIVE_SCORE_EXPONENT
    : RELATIVE_SCORE_EXPONENT;
  const phrases = new Map<string, Keyphrase>();
  while (phrases.size < PHRASES_PER_PAGE) {
    const best = waiting.sort(compareByScore).shift();
    if (!best) break;
    const { candidate, score } = best;
    const label = selectLabel(candidate, annotated);
    const key = applyLanguageStemmer(computePhraseKey(label), annotated.language.family);
    const ratio = topScore ** CONFIDENCE_EXPONENT * (score / topScore) ** standingPower;
    const weight = Math.ceil(
      100 * ratio * computeSpecificity(label, candidate, annotated, model.vocabulary),
    );
    if (!phrases.has(key)) phrases.set(key, { key, label, weight });
    const taken = getCoveredPositions(candidate);
    for (const other of waiting)
      other.score *= 1 - OVERLAP_PENALTY * computeOverlapRatio(other.candidate, taken);
  }
  return sortWeightedPhrasesFirst([...phrases.values()]);
}

/** Only the first few are weighted, so those go by weight. The rest stay in the network's order. */
function sortWeightedPhrasesFirst(phrases: Keyphrase[]): Keyphrase[] {
  const weightedPhrases = phrases
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, WEIGHTED_PHRASES_PER_PAGE);
  return [...new Set([...weightedPhrases, ...phrases])];
}

function buildShortlist(
  annotated: AnnotatedText,
  { network, vocabulary }: PhraseModel,
): ScoredCandidate[] {
  const candidates = findCandidates(annotated);
  const features = extractPhraseFeatures(candidates, annotated, vocabulary);
  return candidates
    .map((candidate, index) => {
      const score = predictProbability(network, toFeatureVector(features[index] ?? []));
      return {
        candidate,
        score: isSingleMention(candidate, annotated) ? score * SINGLE_MENTION_WEIGHT : score,
      };
    })
    .sort(compareByScore)
    .slice(0, SHORTLIST_SIZE);
}

/** News indexers label every commodity that is named once, and the model has learnt some of that. */
function isSingleMention({ positions, length }: Candidate, { words }: AnnotatedText): boolean {
  const word = words[positions[0] ?? 0];
  return positions.length === 1 && length === 1 && word?.line !== 0 && !word?.form.isCapitalized;
}

function compareByScore(a: ScoredCandidate, b: ScoredCandidate): number {
  return b.score - a.score;
}

function getCoveredPositions({ positions, length }: Candidate): Set<number> {
  return new Set(
    positions.flatMap((position) => Array.from({ length }, (_, word) => position + word)),
  );
}

/** The share of its occurrences that begin or end on a word that is taken. */
function computeOverlapRatio({ positions, length }: Candidate, taken: ReadonlySet<number>): number {
  const touching = positions.filter(
    (position) => taken.has(position) || taken.has(position + length - 1),
  );
  return touching.length / positions.length;
}
