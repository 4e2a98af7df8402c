// Finds a query's words in a page's saved text, as the index would.

import {
  applyLanguageStemmer,
  foldText,
  getPrefilterSubstrings,
  type StemmerGroup,
  stemWord,
} from "../../core/text/terms.ts";
import { splitCompound, type Token, tokenize } from "../../core/text/tokens.ts";
import type { QueryTerm } from "./query.ts";

/** Tokenizing is slow, and searching folded text for what a word must contain rules out most blocks. */
type Prefilter = string[][];

export function buildPrefilter(words: readonly Pick<QueryTerm, "term" | "prefix">[]): Prefilter {
  return words.map(({ term, prefix }) => [
    ...getPrefilterSubstrings(term),
    ...(prefix ? [prefix] : []),
  ]);
}

/** How many of the words the block may hold. */
export function countPrefilterMatches(block: string, traces: Prefilter): number {
  if (traces.length === 0) return 0;
  const folded = foldText(block);
  return traces.filter((substrings) => substrings.some((trace) => folded.includes(trace))).length;
}

export interface Hit extends Token {
  /** Which of the words it is. */
  word: number;
}

export function findWords(
  block: string,
  words: readonly Pick<QueryTerm, "term" | "prefix">[],
  family: StemmerGroup | undefined,
): Hit[] {
  const stored = words.map(({ term }) => applyLanguageStemmer(term, family));
  return tokenize(block).flatMap((token) => {
    const spellings = [token.spelling, ...splitCompound(token.spelling)];
    const storedTerms = spellings.map((spelling) =>
      applyLanguageStemmer(stemWord(spelling), family),
    );
    const word = words.findIndex(
      ({ prefix }, index) =>
        storedTerms.includes(stored[index] as string) ||
        (prefix !== undefined &&
          spellings.some((spelling) => foldText(spelling).startsWith(prefix))),
    );
    return word < 0 ? [] : [{ ...token, word }];
  });
}

/** Takes terms joined by spaces, and gives the test for one page's blocks. */
export function createPhraseMatcher(
  phrase: string,
): (blocks: string[], family?: StemmerGroup) => boolean {
  const terms = phrase.split(" ");
  const traces = buildPrefilter(terms.map((term) => ({ term })));
  return (blocks, family) => {
    const spelt = (phraseTerms: string[]): string =>
      ` ${phraseTerms.map((term) => applyLanguageStemmer(term, family)).join(" ")} `;
    return blocks.some(
      (block) =>
        countPrefilterMatches(block, traces) === terms.length &&
        spelt(tokenize(block).map(({ term }) => term)).includes(spelt(terms)),
    );
  };
}
