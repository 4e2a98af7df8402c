// The runs of one to three words that could be a page's topics.

import type { AnnotatedText, Word } from "../text/annotate.ts";
import { hasFunctionCharacter, isChineseNoun, isJapaneseNoun } from "../text/language/cjk.ts";
import { EVALUATIVE_ADJECTIVES } from "../text/language/generic-terms.ts";
import { INTERFACE_PHRASES, LINKING_WORDS } from "../text/language/word-lists.ts";
import {
  countSurfaceForm,
  findMostFrequent,
  type SurfaceFormCounts,
} from "../text/surface-forms.ts";
import { stemWord } from "../text/terms.ts";
import { isUnspaced } from "../text/tokens.ts";

export interface Candidate {
  /** Its stored terms, joined by spaces. */
  key: string;
  length: number;
  /** Where each occurrence begins, as an index into the words. */
  positions: number[];
}

/** A page has shown what it is about long before this, and the limit bounds the work. */
export const MAX_WORDS_READ = 10_000;
const MAX_CANDIDATES = 150;
const MAX_PHRASE_WORDS = 3;
const MAX_LABEL_LENGTH = 40;
/** Past this, a run of Chinese characters is a clause. */
const MAX_HAN_LENGTH = 6;
/** One character beside a Latin word is mostly a verb or a preposition: 用 Git. */
const STRAY_CHARACTER = /^\p{sc=Han} ?\w|\w ?\p{sc=Han}$/u;
const COOKIE = stemWord("cookie");
const JOINING_GAP = /^([ \u00a0‐-]?|['’]s )$/;

export function continuesPhrase(word: Word | undefined): word is Word {
  return word !== undefined && JOINING_GAP.test(word.gap);
}

export function findCandidates(annotated: AnnotatedText): Candidate[] {
  const { words } = annotated;
  const found = new Map<string, Candidate>();
  for (const [position, first] of words.slice(0, MAX_WORDS_READ).entries()) {
    if (first.form.role !== "content") continue;
    let key = "";
    for (let length = 1; length <= MAX_PHRASE_WORDS; length++) {
      const word = words[position + length - 1];
      if (!word || (length > 1 && !continuesPhrase(word))) break;
      key += length > 1 ? ` ${word.form.stored}` : word.form.stored;
      if (length === 2 && LINKING_WORDS.has(word.form.folded)) continue;
      if (word.form.role !== "content") break;
      const candidate = found.get(key) ?? { key, length, positions: [] };
      found.set(key, candidate);
      candidate.positions.push(position);
    }
  }
  // A rough order, which only has to keep the good ones in: often, or early.
  const computePriorScore = ({ positions }: Candidate): number =>
    positions.length + 100 / (50 + (positions[0] ?? 0));
  const retained: Candidate[] = [];
  for (const candidate of [...found.values()].sort(
    (a, b) => computePriorScore(b) - computePriorScore(a),
  )) {
    if (canBeTopic(candidate, annotated) && retained.push(candidate) === MAX_CANDIDATES) break;
  }
  return retained;
}

export function getPhraseWords({ words }: AnnotatedText, position: number, length: number): Word[] {
  return words.slice(position, position + length);
}

function canBeTopic({ positions, length }: Candidate, annotated: AnnotatedText): boolean {
  const words = getPhraseWords(annotated, positions[0] ?? 0, length);
  const terms = words.map(({ term }) => term);
  if (terms.every(annotated.language.isVague) || new Set(terms).size < length) return false;
  if (INTERFACE_PHRASES.has(terms.join(" "))) return false;
  // Most pages that speak of cookies are asking for consent.
  if (terms.includes(COOKIE) && words[0]?.line !== 0) return false;
  const spelling = getSurfaceForm(words, annotated);
  if (spelling.length < 2 || spelling.length > MAX_LABEL_LENGTH) return false;
  const isRepeated = positions.length > 1;
  if (words.some((word) => isUnspaced(word.spelling)))
    return (isRepeated || length === 1) && isUnspacedNoun(positions, words, annotated);
  // With no grammar to go by, words that meet only once may have met by chance.
  if (annotated.language.code !== "eng" && length > 1 && !isRepeated) return false;
  return positions.some((position) => isNounPhraseAt(position, length, annotated));
}

function isUnspacedNoun(positions: number[], phrase: Word[], annotated: AnnotatedText): boolean {
  const { words, source, language } = annotated;
  const spelling = getSurfaceForm(phrase, annotated);
  if ((spelling.match(/\p{sc=Han}/gu)?.length ?? 0) > MAX_HAN_LENGTH) return false;
  const settings = positions.map((position) => {
    const { start } = words[position] as Word;
    const { end } = words[position + phrase.length - 1] as Word;
    return {
      before: source.slice(Math.max(0, start - 2), start),
      after: source.slice(end, end + 2),
    };
  });
  if (language.code === "jpn") return isJapaneseNoun(settings);
  return (
    !STRAY_CHARACTER.test(spelling) &&
    ![spelling, ...phrase.map((word) => word.spelling)].some(hasFunctionCharacter) &&
    isChineseNoun(settings)
  );
}

function isNounPhraseAt(
  position: number,
  length: number,
  { words, language }: AnnotatedText,
): boolean {
  const head = words[position + length - 1] as Word;
  const isName = head.form.isCapitalized && (head.isCaseInformative || head.form.isUpperCase);
  if (language.code === "deu") return isName || (head.line === 0 && head.form.isCapitalized);
  // Nouns seldom go without an article or a preposition there.
  if (language.family === "romance") return isName || words[position - 1]?.form.role === "stop";
  const first = words[position] as Word;
  if (
    EVALUATIVE_ADJECTIVES.has(first.term) &&
    !(first.isCaseInformative && first.form.isCapitalized)
  )
    return false;
  // "An award-winning film" is not about winning awards.
  const next = words[position + length];
  if (length > 1 && head.gap === "-" && continuesPhrase(next) && next.form.role === "content")
    return false;
  const { canBeNoun, partOfSpeech, rarity } = head.form;
  return (
    (isName && head.isCaseInformative) || canBeNoun || partOfSpeech === "gerund" || rarity === 1
  );
}

function getSurfaceForm(words: Word[], { source }: AnnotatedText): string {
  return source.slice(words[0]?.start, words.at(-1)?.end);
}

/** The commonest real spelling, trusting running text over headings. */
export function selectLabel({ positions, length }: Candidate, annotated: AnnotatedText): string {
  // Emphasis capitalises ordinary words, but few write a name, or a German noun, in lower case.
  const trustInLowerCase = annotated.language.code === "deu" ? 0.01 : 2;
  const spellings: SurfaceFormCounts = new Map();
  for (const position of positions) {
    const words = getPhraseWords(annotated, position, length);
    const written = getSurfaceForm(words, annotated);
    const lower = written.toLowerCase();
    if (words.every(({ isCaseInformative }) => isCaseInformative))
      countSurfaceForm(spellings, written, written === lower ? trustInLowerCase : 1);
    else countSurfaceForm(spellings, words.every(hasOnlyPositionalCapitals) ? lower : written, 0.1);
  }
  return findMostFrequent(spellings)
    .replaceAll("\u00ad", "")
    .replaceAll("\u00a0", " ")
    .normalize("NFC");
}

/** Whether any capitals that it has come only from where it stands. */
function hasOnlyPositionalCapitals({ form, isCaseInformative }: Word): boolean {
  if (isCaseInformative) return !form.isCapitalized;
  return form.rarity < 1 && !(form.isUpperCase && form.folded.length < 4);
}
