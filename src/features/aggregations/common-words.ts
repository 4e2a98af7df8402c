// The words that the cutoff applies to, for the user to see.

import { isExemptFromMaxDocFreq } from "../../core/text/max-doc-freq.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { isBodyTerm } from "../../storage/documents/index-document.ts";
import {
  countTopics,
  getDocFreqsByTerm,
  readFrequencies,
} from "../../storage/index/frequencies.ts";
import { readSurfaceForms } from "../search/surface-forms.ts";

export interface CommonWord {
  term: string;
  spelling: string;
  /** Of all pages, roughly. */
  share: number;
  isInterest: boolean;
}

/** Most frequent first. */
export async function readCommonWords(tx: Transaction): Promise<CommonWord[]> {
  const frequencies = await readFrequencies(tx);
  const totals = new Map<string, number>();
  for (const summary of frequencies.summaries)
    for (const [term, count] of getDocFreqsByTerm(summary))
      totals.set(term, (totals.get(term) ?? 0) + count * summary.share);
  const common = [...totals]
    .filter(([term, count]) => count > frequencies.commonAbove && isBodyTerm(term))
    .sort(([, a], [, b]) => b - a);
  const terms = common.map(([term]) => term);
  const spellings = await readSurfaceForms(tx, terms);
  const asTopics = countTopics(
    frequencies,
    terms.map((term) => [term]),
  );
  return common.flatMap(([term, count], index) => {
    const spelling = spellings.get(term);
    const ratio = count / frequencies.pageCount;
    const led = asTopics[index]?.led ?? 0;
    return spelling
      ? [{ term, spelling, share: ratio, isInterest: isExemptFromMaxDocFreq(count, led) }]
      : [];
  });
}
