// Tells a page's language from its stop words. Pages often declare the wrong one, or none.

import { sum } from "d3-array";
import * as stopword from "stopword";
import { foldText, type StemmerGroup } from "../terms.ts";
import { computePhraseKey } from "../tokens.ts";
import { MORE_STOP_WORDS, VAGUE_TERMS } from "./word-lists.ts";

export interface Language {
  /** ISO 639-3. */
  code: string;
  family: StemmerGroup | undefined;
  /** Takes a folded word. Covers English, and any other language that has a fair part of the text. */
  isStopWord(word: string): boolean;
  /** Whether a term says nothing by itself. */
  isVague(term: string): boolean;
}

const STEMMER_GROUPS_BY_LANGUAGE: Record<StemmerGroup, string[]> = {
  germanic: ["deu", "nld", "swe", "dan", "nob", "afr"],
  romance: ["fra", "spa", "por", "ita", "cat", "glg", "ron"],
  slavic: ["rus", "ukr", "bul", "pol", "ces", "slk", "slv", "hrv"],
};

/** So that one chance likeness, such as "die" or "war", does not decide. */
const MIN_DISTINCT_WORDS = 2;
const MIN_DISTINCT_WORDS_OF_SECOND = 5;
const MIN_RATIO_OF_SECOND = 0.02;
const MAX_LANGUAGES = 3;

/** English turns up everywhere, and the others' scripts leave no doubt, however short the text. */
const ALWAYS_ENABLED_LANGUAGES = ["eng", "zho", "jpn", "tha", "kor"];

let languagesByStopWord: Map<string, string[]> | undefined;

function indexStopWords(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [code, list] of Object.entries({ ...stopword, pan: stopword.panGu })) {
    // The library also exports a function, numerals and variant lists.
    if (!/^[a-z]{3}$/.test(code) || !Array.isArray(list)) continue;
    for (const word of new Set([...list, ...(MORE_STOP_WORDS[code] ?? [])].map(foldText)))
      index.set(word, [...(index.get(word) ?? []), code]);
  }
  return index;
}

function getStopWordLanguages(word: string): string[] {
  languagesByStopWord ??= indexStopWords();
  return languagesByStopWord.get(word) ?? [];
}

/** Takes how often each folded word occurs. */
export function detectLanguage(counts: ReadonlyMap<string, number>): Language {
  const total = sum(counts.values());
  let unexplained = [...counts].filter(
    ([word]) => !/^[a-z]$/.test(word) && getStopWordLanguages(word).length > 0,
  );
  const found: string[] = [];
  while (found.length < MAX_LANGUAGES) {
    const { code, distinct, uses } = findBestLanguage(unexplained);
    const isPresent =
      found.length === 0
        ? distinct >= MIN_DISTINCT_WORDS
        : distinct >= MIN_DISTINCT_WORDS_OF_SECOND && uses >= total * MIN_RATIO_OF_SECOND;
    if (!isPresent) break;
    found.push(code);
    unexplained = unexplained.filter(([word]) => !getStopWordLanguages(word).includes(code));
  }
  const [code = "eng"] = found;
  const dateTerms = getDateTerms(code);
  const inForce = new Set([...found, ...ALWAYS_ENABLED_LANGUAGES]);
  return {
    code,
    family: (Object.keys(STEMMER_GROUPS_BY_LANGUAGE) as StemmerGroup[]).find((name) =>
      STEMMER_GROUPS_BY_LANGUAGE[name].includes(code),
    ),
    isStopWord: (word) =>
      getStopWordLanguages(word).some((languageCode) => inForce.has(languageCode)),
    isVague: (term) => VAGUE_TERMS.has(term) || dateTerms.has(term),
  };
}

const dateTermsByLanguage = new Map<string, Set<string>>();

/** The names of months and weekdays, which the browser knows in every language. */
function getDateTerms(code: string): Set<string> {
  const cached = dateTermsByLanguage.get(code);
  if (cached) return cached;
  const format = new Intl.DateTimeFormat([code, "en"], { dateStyle: "full" });
  // Thirty days apart, these fall in every month and on every weekday.
  const dates = Array.from({ length: 12 }, (_, step) => new Date(2001, 0, 15 + step * 30));
  const terms = new Set(dates.flatMap((date) => computePhraseKey(format.format(date)).split(" ")));
  dateTermsByLanguage.set(code, terms);
  return terms;
}

interface LanguageScore {
  code: string;
  distinct: number;
  uses: number;
}

function findBestLanguage(counts: [string, number][]): LanguageScore {
  // English comes first, and so wins a tie.
  const fits = new Map<string, LanguageScore>([["eng", { code: "eng", distinct: 0, uses: 0 }]]);
  for (const [word, count] of counts) {
    for (const code of getStopWordLanguages(word)) {
      const { distinct = 0, uses = 0 } = fits.get(code) ?? {};
      fits.set(code, { code, distinct: distinct + 1, uses: uses + count });
    }
  }
  // Many different stop words say more than one that is repeated.
  const strength = ({ distinct, uses }: LanguageScore): number => distinct * uses;
  return [...fits.values()].reduce((best, fit) => (strength(fit) > strength(best) ? fit : best));
}
