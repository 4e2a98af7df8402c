// Every term that should find a page, and how much each weighs there.

import { applyLanguageStemmer, type StemmerGroup, stemWord } from "./terms.ts";
import { forEachDistinctWord, splitCompound } from "./tokens.ts";

export interface TermCounts {
  /** By stored term, in order of first use. */
  uses: Map<string, number>;
  /** In words. */
  length: number;
  /** Whether terms were left out for the limit. */
  isCut: boolean;
}

/** More than a long book chapter has; a page of random tokens would otherwise flood the index. */
const MAX_TERMS_PER_PAGE = 10_000;
const TITLE_WEIGHT = 3;

export function countTerms(
  title: string,
  text: string,
  family: StemmerGroup | undefined,
): TermCounts {
  const counts: TermCounts = { uses: new Map(), length: 0, isCut: false };
  const addPart = (part: string, weight: number): void => {
    forEachStoredTerm(part, family, (term, _, count) => {
      const before = counts.uses.get(term);
      if (before === undefined && counts.uses.size === MAX_TERMS_PER_PAGE) counts.isCut = true;
      else counts.uses.set(term, (before ?? 0) + count * weight);
      counts.length += count * weight;
    });
  };
  addPart(title, TITLE_WEIGHT);
  addPart(text, 1);
  return counts;
}

/** Once for each distinct spelling, and for each part of a compound. */
export function forEachStoredTerm(
  text: string,
  family: StemmerGroup | undefined,
  visit: (term: string, spelling: string, count: number) => void,
): void {
  const add = (spelling: string, count: number): void => {
    const term = stemWord(spelling);
    if (term) visit(applyLanguageStemmer(term, family), spelling, count);
  };
  forEachDistinctWord(text, (spelling, count) => {
    add(spelling, count);
    for (const part of splitCompound(spelling)) add(part, count);
  });
}
