// The maximum frequency: when a word is on too many pages to tell them apart.

export const DEFAULT_MAX_DOC_FREQ_PERCENT = 10;
export const MIN_COMMON_PAGES = 20;

export const PHRASES_PER_PAGE = 20;

/** How many of a page's key phrases have a weight in the cloud. */
export const WEIGHTED_PHRASES_PER_PAGE = 5;

/** How many of a page's key phrases count as leading it. */
export const LEADING_PHRASE_COUNT = 10;

/** A word on more pages than this is common. */
export function computeMaxDocFreq(pageCount: number, cutoffPercent: number): number {
  return Math.max(MIN_COMMON_PAGES, (pageCount * cutoffPercent) / 100);
}

/** A common word that leads a tenth of its pages is an interest, and stays in the cloud. */
export function isExemptFromMaxDocFreq(pagesWithWord: number, pagesLedByWord: number): boolean {
  return pagesLedByWord * 10 >= pagesWithWord;
}
