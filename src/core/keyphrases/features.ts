// What the model knows of a candidate. Every feature is roughly between 0 and 1.

import type { AnnotatedText, Word } from "../text/annotate.ts";
import type { PartOfSpeech } from "../text/language/english.ts";
import { VAGUE_TERMS } from "../text/language/word-lists.ts";
import { countSurfaceForm } from "../text/surface-forms.ts";
import { type Candidate, continuesPhrase, getPhraseWords, MAX_WORDS_READ } from "./candidates.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type Features = Record<string, number | boolean>;

interface Occurrence {
  first: Word;
  last: Word;
  /** The neighbors, unless punctuation stands between. */
  before: Word | undefined;
  after: Word | undefined;
}

/** What is worked out once for a page. */
interface PageStats {
  length: number;
  hasTitle: boolean;
  /** Its headline is in capitals. The model can then keep that style of labelling to such texts. */
  isWireStory: boolean;
  counts: Map<string, number>;
  titleTerms: Set<string>;
  highestCount: number;
  /** By key, the count of the commonest longer candidate that holds it. */
  containerCounts: Map<string, number>;
}

const DETERMINER = /^(the|a|an|this|your|our|their|its|my|his|her|these|some|any|each)$/;
const PREPOSITION = /^(of|in|for|on|with|about|from|by|at)$/;
const VERB_CUE = /^(to|can|will|would|should|could|may|must|you|we|they|i|he|she|it|not|dont)$/;
const NOUN_ENDING = /(tion|sion|ment|ness|iti|ism|ance|ence|ship|ogi|ure|ic)$/;

const logScale = (count: number, top: number): number => Math.log1p(count) / Math.log1p(top);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / (values.length || 1);
const computeRatio = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** Each candidate's features, in groups: one object of them all would be slow to build. */
export function extractPhraseFeatures(
  candidates: Candidate[],
  annotated: AnnotatedText,
  vocabulary: Vocabulary,
): Features[][] {
  const page = computePageStats(candidates, annotated);
  const { code } = annotated.language;
  return candidates.map((candidate) => {
    const { positions, length } = candidate;
    const words = getPhraseWords(annotated, positions[0] ?? 0, length);
    const occurrences = positions.map((position) =>
      getOccurrence(annotated.words, position, length),
    );
    return [
      { isEnglish: code === "eng", pageLength: logScale(page.length, 3000) },
      extractProminenceFeatures(candidate, words, occurrences, page),
      extractShapeFeatures(words, occurrences, code),
      extractGrammarFeatures(words, occurrences, code),
      extractCorpusFeatures(candidate, words, vocabulary),
    ];
  });
}

function computePageStats(candidates: Candidate[], annotated: AnnotatedText): PageStats {
  const words = annotated.words.slice(0, MAX_WORDS_READ + 2);
  const counts = new Map<string, number>();
  for (const { form } of words) countSurfaceForm(counts, form.stored);
  const containerCounts = new Map<string, number>();
  for (const { key, length, positions } of candidates) {
    if (length === 1) continue;
    const terms = key.split(" ");
    for (const part of [terms.slice(1).join(" "), terms.slice(0, -1).join(" ")])
      containerCounts.set(part, Math.max(containerCounts.get(part) ?? 0, positions.length));
  }
  const title = words.filter(({ line }) => line === 0);
  return {
    length: words.length,
    hasTitle: title.length > 0,
    isWireStory:
      title.length > 0 &&
      title.every(({ spelling }) => !/\p{Ll}{2}/u.test(spelling)) &&
      title.some(({ form }) => form.isUpperCase && form.rarity < 1),
    counts,
    titleTerms: new Set(title.map(({ form }) => form.stored)),
    highestCount: Math.max(...candidates.map(({ positions }) => positions.length)),
    containerCounts,
  };
}

function getOccurrence(words: Word[], position: number, length: number): Occurrence {
  const first = words[position] as Word;
  const next = words[position + length];
  return {
    first,
    last: words[position + length - 1] as Word,
    before: continuesPhrase(first) ? words[position - 1] : undefined,
    after: continuesPhrase(next) ? next : undefined,
  };
}

/** How often and where it occurs. */
function extractProminenceFeatures(
  { key, positions }: Candidate,
  words: Word[],
  occurrences: Occurrence[],
  page: PageStats,
): Features {
  const count = positions.length;
  const [firstPlace = 0] = positions;
  const inText = positions.filter((_, index) => occurrences[index]?.first.line !== 0);
  const wordCounts = words.map(({ form }) => page.counts.get(form.stored) ?? count);
  const eighths = new Set(positions.map((position) => Math.floor((position * 8) / page.length)));
  return {
    count: logScale(count, 30),
    isOnce: count === 1,
    countAgainstTop: count / page.highestCount,
    density: Math.sqrt(Math.min(1, (count / page.length) * 20)),
    earliness: 1 - logScale(firstPlace, 1000),
    earlinessInText: 1 - logScale(inText[0] ?? 1000, 1000),
    relativeFirst: firstPlace / page.length,
    coverage: eighths.size / 8,
    hasTitle: page.hasTitle,
    isWireStory: page.isWireStory,
    inTitle: inText.length < count,
    wordsInTitle: computeRatio(words, ({ form }) => page.titleTerms.has(form.stored)),
    inHeadings: logScale(occurrences.filter(({ first }) => first.isInHeading).length, 8),
    wordCount: mean(wordCounts.map((wordCount) => logScale(wordCount, 30))),
    cohesion: count / Math.min(...wordCounts),
    exclusiveness: count / Math.max(...wordCounts),
    insideLonger: (page.containerCounts.get(key) ?? 0) / count,
  };
}

/** How it is written. */
function extractShapeFeatures(
  words: Word[],
  occurrences: Occurrence[],
  language: string,
): Features {
  const cased = occurrences.filter(({ last }) => last.isCaseInformative);
  // In German a capital marks a noun, not a name.
  const named = language === "deu" ? [] : cased;
  const spelling = words.map((word) => word.spelling).join(" ");
  return {
    twoWords: words.length === 2,
    threeWords: words.length === 3,
    letters: Math.min(1, spelling.length / words.length / 12),
    capitalised: computeRatio(
      named,
      ({ first, last }) => first.form.isCapitalized && last.form.isCapitalized,
    ),
    partlyCapitalised: computeRatio(
      named,
      ({ first, last }) =>
        first.isCaseInformative && first.form.isCapitalized !== last.form.isCapitalized,
    ),
    caseUnknown: cased.length === 0,
    acronym: computeRatio(cased, ({ last }) => last.form.isUpperCase),
    innerCapital: /\p{Ll}\p{Lu}/u.test(spelling),
    technical: /[\d_]|\.[a-z]/.test(spelling),
    hyphenated: computeRatio(
      occurrences,
      ({ first, after }) => first.gap === "-" || after?.gap === "-",
    ),
    plural: computeRatio(occurrences, ({ last }) => /[^su]s$/.test(last.form.folded)),
    inBrackets: occurrences.some(({ first }) => first.gap.endsWith("(")),
    partOfName: computeRatio(
      named,
      ({ before, first, after }) =>
        first.form.isCapitalized &&
        [before, after].some((word) => word?.isCaseInformative && word.form.isCapitalized),
    ),
  };
}

const isNoun = (word: Word | undefined): boolean =>
  word?.form.role === "content" && word.form.partOfSpeech === "noun";
const isModifier = (word: Word | undefined): boolean =>
  isNoun(word) || (word?.form.role === "content" && word.form.partOfSpeech === "adjective");

/** Whether it is a whole noun phrase. */
function extractGrammarFeatures(
  words: Word[],
  occurrences: Occurrence[],
  language: string,
): Features {
  const head = words.at(-1) as Word;
  const modifiers = words.slice(0, -1);
  const hasModifier = (...classes: PartOfSpeech[]): boolean =>
    modifiers.some(({ form }) => classes.includes(form.partOfSpeech));
  const cued = (side: "before" | "after", cue: RegExp): number =>
    language === "eng"
      ? computeRatio(occurrences, (occurrence) => cue.test(occurrence[side]?.form.folded ?? ""))
      : 0;
  const wholeChunks = occurrences.filter(
    ({ before, after }) => !isModifier(before) && !isNoun(after),
  );
  return {
    headIsNoun: head.form.partOfSpeech === "noun",
    headIsGerund: head.form.partOfSpeech === "gerund",
    headIsAdjective: head.form.partOfSpeech === "adjective",
    headCanBeVerb: head.form.canBeVerb,
    nounEnding: NOUN_ENDING.test(head.term),
    verbInside: hasModifier("verb", "adverb", "other"),
    participleInside: hasModifier("gerund", "participle"),
    adjectiveInside: hasModifier("adjective"),
    linkInside: modifiers.some(({ form }) => form.role === "stop"),
    vagueHead: VAGUE_TERMS.has(head.term),
    afterDeterminer: cued("before", DETERMINER),
    afterPreposition: cued("before", PREPOSITION),
    afterVerbCue: cued("before", VERB_CUE),
    afterStopWord: computeRatio(occurrences, ({ before }) => before?.form.role === "stop"),
    afterModifier: computeRatio(occurrences, ({ before }) => isModifier(before)),
    beforeNoun: computeRatio(occurrences, ({ after }) => isNoun(after)),
    beforeDeterminer: cued("after", DETERMINER),
    beforeOf: cued("after", /^of$/),
    beforeSpeech: cued("after", /^(said|says|told)$/),
    endsClause: computeRatio(occurrences, ({ after }) => !after),
    wholeChunk: wholeChunks.length / occurrences.length,
    wholeChunkCount: logScale(wholeChunks.length, 10),
  };
}

/** What it and its words are like elsewhere. */
function extractCorpusFeatures(
  { key, positions }: Candidate,
  words: Word[],
  vocabulary: Vocabulary,
): Features {
  const corpusStats = vocabulary(key);
  const parts = words.map(({ form }) => vocabulary(form.stored));
  const rarities = words.map(({ form }) => form.rarity);
  return {
    rarest: Math.max(...rarities),
    plainest: Math.min(...rarities),
    isKnown: corpusStats.spread > 0,
    spread: corpusStats.spread,
    burst: corpusStats.burst,
    titled: corpusStats.titled,
    countByRarity: logScale(positions.length, 30) * (1 - corpusStats.spread),
    wordSpread: mean(parts.map(({ spread }) => spread)),
    wordBurst: mean(parts.map(({ burst }) => burst)),
    wordTitled: mean(parts.map(({ titled }) => titled)),
    headSpread: parts.at(-1)?.spread ?? 0,
    headBurst: parts.at(-1)?.burst ?? 0,
  };
}

export function toFeatureVector(groups: Features[]): number[] {
  const vector: number[] = [];
  for (const group of groups) for (const value of Object.values(group)) vector.push(Number(value));
  return vector;
}
