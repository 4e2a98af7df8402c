// The index holds terms, which are not always words. The pages that have them show how to write them.

import {
  countSurfaceForm,
  findMostFrequent,
  type SurfaceFormCounts,
} from "../../core/text/surface-forms.ts";
import { forEachStoredTerm } from "../../core/text/term-counts.ts";
import { readPages, readTexts } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { getDocId } from "../../storage/index/postings.ts";
import { type IndexReader, openIndex } from "../../storage/index/reader.ts";

const PAGES_PER_TERM = 8;

/** Leaves out a term that no page has. One term's pages also spell most other common ones. */
export async function readSurfaceForms(
  tx: Transaction,
  terms: readonly string[],
): Promise<Map<string, string>> {
  const index = await openIndex(tx);
  const seen = new Map(terms.map((term): [string, SurfaceFormCounts] => [term, new Map()]));
  for (const [term, spellings] of [...seen].reverse()) {
    if (spellings.size > 0) continue;
    const pages = await readPages(tx, await samplePageIds(index, term));
    const texts = await readTexts(tx, pages);
    for (const [index, { title, family }] of pages.entries()) {
      forEachStoredTerm(`${title}\n${texts[index]}`, family, (stored, spelling, count) => {
        const surfaceFormCounts = seen.get(stored);
        // Titles and the starts of sentences capitalise words that are no names.
        if (surfaceFormCounts)
          countSurfaceForm(
            surfaceFormCounts,
            spelling,
            /\p{Lu}/u.test(spelling) ? count / 4 : count,
          );
      });
    }
  }
  const spelled = [...seen].filter(([, spellings]) => spellings.size > 0);
  return new Map(spelled.map(([term, spellings]) => [term, findMostFrequent(spellings)]));
}

async function samplePageIds(index: IndexReader, term: string): Promise<number[]> {
  const ids: number[] = [];
  for (const segment of index.segments.toReversed()) {
    for (const { block, index: termIndex } of await index.find([term], [segment])) {
      const held = block
        .readPostings(termIndex)
        .map((posting) => segment.head.pageIds[getDocId(posting)] ?? 0);
      ids.push(...held.filter((id) => id !== 0).slice(-PAGES_PER_TERM));
    }
    if (ids.length >= PAGES_PER_TERM) break;
  }
  return ids.slice(0, PAGES_PER_TERM);
}
