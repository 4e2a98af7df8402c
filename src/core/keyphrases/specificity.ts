// The network finds what stands out on a page. This asks whether it would name a subject off it.

import type { AnnotatedText, Word } from "../text/annotate.ts";
import { isChineseOrJapanese } from "../text/language/cjk.ts";
import { lookUpWord } from "../text/language/english.ts";
import { isGenericTerm } from "../text/language/generic-terms.ts";
import { isUnspaced } from "../text/tokens.ts";
import { type Candidate, getPhraseWords } from "./candidates.ts";
import { computeSupportWeight } from "./support.ts";
import { countUnnestedOccurrences } from "./unithood.ts";
import type { Vocabulary } from "./vocabulary.ts";

const GENERIC_TERM_WEIGHT = 0.03;
const SINGLE_WORD_WEIGHT = 0.8;
/** For each sign that it is a general word or a chance phrase. A sign listed twice counts twice. */
const DISCOUNT = 0.72;
/** Used this often, even a phrase of general words is a term: "project management". */
const MIN_TERM_FREQ = 5;
/** On about one training text in fifteen. */
const HIGH_DOC_FREQ = 0.75;
const MAX_SIMPLE_NOUN_LENGTH = 14;
const GERMAN_ABSTRACT_ENDING = /(ung|heit|keit|tion)(en)?$|nis(se)?$/;

/** 1 for terms and full names that the text repeats; less for general words and fragments. */
export function computeSpecificity(
  label: string,
  candidate: Candidate,
  annotated: AnnotatedText,
  vocabulary: Vocabulary,
): number {
  const { key, positions, length } = candidate;
  const words = getPhraseWords(annotated, positions[0] ?? 0, length);
  const head = words.at(-1) as Word;
  if (length === 1 && isGenericTerm(head.form.stored)) return GENERIC_TERM_WEIGHT;
  const wholeUses = countUnnestedOccurrences(candidate, annotated);
  const signs =
    length > 1
      ? detectAccidentalPhraseSignals(words, wholeUses < MIN_TERM_FREQ, annotated)
      : detectGenericTermSignals(label, head, vocabulary(key).spread, annotated);
  return (
    computeSupportWeight(candidate, wholeUses, annotated) *
    (length > 1 ? 1 : SINGLE_WORD_WEIGHT) *
    DISCOUNT ** signs.filter(Boolean).length
  );
}

function detectAccidentalPhraseSignals(
  words: Word[],
  isSeldom: boolean,
  { language }: AnnotatedText,
): boolean[] {
  const saysLittle = ({ term, form }: Word): boolean =>
    isGenericTerm(form.stored) || language.isVague(term);
  const head = words.at(-1) as Word;
  if (isChineseOrJapanese(language)) {
    // With no parts of speech, a general word at either end is most often a verb: 支持 iPhone.
    const isLoose = saysLittle(words[0] as Word) || saysLittle(head);
    const isCode = words.every(({ spelling }) => /^[a-z]/.test(spelling)) && head.line > 0;
    const doubts = [isLoose, isCode, words.every(saysLittle), isSeldom && words.length > 2];
    return [...doubts, ...doubts, ...doubts];
  }
  const signs = [
    saysLittle(head),
    words.every(saysLittle),
    words.some(({ form }) => form.partOfSpeech === "verb" || form.partOfSpeech === "adverb"),
    head.form.partOfSpeech !== "noun" && head.form.partOfSpeech !== "gerund",
  ];
  // "Creating types" is a verb with its object; "moving company" is told from it by being repeated.
  const mayBeClause = words[0]?.form.partOfSpeech === "gerund";
  return isSeldom ? [...signs, ...signs, mayBeClause, mayBeClause] : signs;
}

function detectGenericTermSignals(
  label: string,
  word: Word,
  spread: number,
  { language }: AnnotatedText,
): boolean[] {
  // Everyday Chinese and Japanese words have two characters; terms and names tend to have more.
  if (isUnspaced(label)) {
    const isShort = /^\p{sc=Han}{2}$/u.test(label);
    return [isShort, isShort, isShort];
  }
  // Amid Chinese or Japanese, the network takes any Latin word for a name, even one from a listing.
  const standsOut = isChineseOrJapanese(language) && word.line > 0;
  // Acronyms and "iPhone".
  if (/.\p{Lu}/u.test(label)) return [standsOut, standsOut];
  if (language.code === "eng") return detectEnglishSignals(label, word, spread);
  // Pages in any language borrow English words.
  const { rarity } = lookUpWord(word.form.folded);
  const borrowed = [rarity === 0, rarity === 0, rarity < 0.5, rarity < 0.5, standsOut];
  if (label !== label.toLowerCase() && language.code !== "deu") return borrowed;
  // A long compound is specific whatever its ending: "Tragwerksplanung".
  const isAbstract = label.length <= MAX_SIMPLE_NOUN_LENGTH && GERMAN_ABSTRACT_ENDING.test(label);
  // Beyond English the vocabulary is small, so being in it at all counts twice. Shortness stands in
  // for a frequency list.
  const plainness = [spread > 0, spread > 0, spread >= HIGH_DOC_FREQ, label.length <= 7];
  return [...borrowed, ...plainness, isAbstract];
}

function detectEnglishSignals(label: string, { form, line }: Word, spread: number): boolean[] {
  const { rarity, partOfSpeech } = form;
  const isModifier =
    (partOfSpeech !== "noun" && partOfSpeech !== "gerund") ||
    (rarity === 1 && label.endsWith("ic"));
  const signs = [rarity === 0, rarity < 0.5, partOfSpeech !== "noun", isModifier, isModifier];
  // Buttons and headings give a capital to any word.
  if (label !== label.toLowerCase()) return [...signs, rarity === 0];
  const isAbstract = line > 0 && /(ion|ment|[ae]nce|ity|ness)s?$/.test(label);
  const namesPeople = /(er|or|ent|ant|ee)s$/.test(label);
  const isPassing = line > 0 && rarity < 1;
  return [...signs, spread >= HIGH_DOC_FREQ, isPassing, isAbstract, isAbstract, namesPeople];
}
