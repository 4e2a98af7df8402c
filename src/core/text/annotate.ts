// A page's text as words in their places, read once for the index and for key phrases.

import { type LexiconEntry, lookUpWord, UNKNOWN_ENTRY } from "./language/english.ts";
import { detectLanguage, type Language } from "./language/language.ts";
import { NON_TOPIC_TERMS } from "./language/word-lists.ts";
import { countSurfaceForm, type SurfaceFormCounts } from "./surface-forms.ts";
import { applyLanguageStemmer, foldText } from "./terms.ts";
import { isUnspaced, type Token, tokenize } from "./tokens.ts";

/** What all occurrences of one spelling have in common. */
interface WordType extends LexiconEntry {
  folded: string;
  /** The term, as this page stores it. */
  stored: string;
  /** A "code" is a number, an id or a filler word: searchable, but nobody reads about it. */
  role: "content" | "stop" | "code";
  isCapitalized: boolean;
  isUpperCase: boolean;
}

export interface Word extends Token {
  form: WordType;
  /** What stands between the word before and this one. */
  gap: string;
  /** The title is line 0. */
  line: number;
  isInHeading: boolean;
  opensSentence: boolean;
  /** False at the start of a sentence, in Title Case and in shouting. */
  isCaseInformative: boolean;
}

export interface AnnotatedText {
  /** The title, a line break, and the text. */
  source: string;
  words: Word[];
  language: Language;
}

const MAX_HEADING_WORDS = 12;
const MAX_TOPIC_WORD_LENGTH = 32;
const CODE = /^\P{L}*$|^\d{2}|^\d+[a-z]|\d\D+\d+\D|\d{4}|^(?=.*\d)[\da-f]{6,}$|\..*\..*\w\w|^0x/u;

export function annotateText(title: string, text: string, detect = detectLanguage): AnnotatedText {
  const source = `${title.replaceAll("\n", " ")}\n${text}`;
  const tokens = tokenize(source);
  const spellings: SurfaceFormCounts = new Map();
  for (const { spelling } of tokens) countSurfaceForm(spellings, spelling);
  const folded: SurfaceFormCounts = new Map();
  for (const [spelling, count] of spellings) countSurfaceForm(folded, foldText(spelling), count);
  const language = detect(folded);

  const forms = new Map<string, WordType>();
  let line = 0;
  const words = tokens.map(({ spelling, term, start, end }, index): Word => {
    const form = forms.get(spelling) ?? createWordType(spelling, term, language);
    forms.set(spelling, form);
    const gap = source.slice(tokens[index - 1]?.end ?? 0, start);
    if (gap.includes("\n")) line++;
    const opensSentence = index === 0 || (gap !== " " && /[\n.!?:|•–—“"。]| - /.test(gap));
    const isCaseInformative = !opensSentence;
    return {
      spelling,
      term,
      start,
      end,
      form,
      gap,
      line,
      opensSentence,
      isCaseInformative,
      isInHeading: false,
    };
  });
  markHeadings(words, source, language);
  return { source, words, language };
}

function createWordType(spelling: string, term: string, language: Language): WordType {
  const folded = foldText(spelling);
  const isUpperCase = /^\P{Ll}*\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*s?$/u.test(spelling);
  const isCapitalized = /^\p{Lu}/u.test(spelling);
  const { partOfSpeech, canBeNoun, canBeVerb, rarity } = getLexiconEntry(
    folded,
    isCapitalized,
    language,
  );
  return {
    partOfSpeech,
    canBeNoun,
    canBeVerb,
    rarity,
    folded,
    stored: applyLanguageStemmer(term, language.family),
    role: classifyRole(spelling, folded, term, language),
    isCapitalized,
    isUpperCase,
  };
}

function getLexiconEntry(folded: string, isCapitalized: boolean, { code }: Language): LexiconEntry {
  if (code === "eng") return lookUpWord(folded);
  // German capitalises its nouns.
  if (code === "deu" && !isCapitalized)
    return { ...UNKNOWN_ENTRY, partOfSpeech: "other", canBeNoun: false };
  return UNKNOWN_ENTRY;
}

function classifyRole(
  spelling: string,
  folded: string,
  term: string,
  language: Language,
): WordType["role"] {
  if (/^(U\.?S\.?|IT|WHO)$/.test(spelling)) return "content";
  // Japanese writes its particles and its verb endings in hiragana.
  if (language.isStopWord(folded) || /n['’]t$|\p{sc=Hiragana}$/iu.test(spelling)) return "stop";
  const isLetter = folded.length === 1 && !isUnspaced(spelling);
  const isCode = isLetter || folded.length > MAX_TOPIC_WORD_LENGTH || CODE.test(spelling);
  return isCode || NON_TOPIC_TERMS.has(term) ? "code" : "content";
}

function markHeadings(words: Word[], source: string, language: Language): void {
  let first = 0;
  for (const [index, last] of words.entries()) {
    if (words[index + 1]?.line === last.line) continue;
    const line = words.slice(first, index + 1);
    first = index + 1;
    const isHeading = line.length <= MAX_HEADING_WORDS && !/[.,;。]/.test(source[last.end] ?? "");
    const content = line.filter(({ form }) => form.role === "content");
    const capitals = content.filter(({ form }) => form.isCapitalized).length;
    const isTitleCase = language.code !== "deu" && capitals > content.length * 0.75;
    for (const word of line) {
      word.isInHeading = isHeading;
      if (isTitleCase) word.isCaseInformative = false;
    }
  }
}
