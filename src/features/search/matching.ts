// One condition -> the pages that meet it, from the word index alone.

import { group } from "d3-array";
import { expandStemVariants, foldText } from "../../core/text/terms.ts";
import { tokenize } from "../../core/text/tokens.ts";
import { isWithinSite } from "../../core/urls/site.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { FIELD_PREFIXES } from "../../storage/documents/index-document.ts";
import { getDocId, getTermFreq } from "../../storage/index/postings.ts";
import {
  createPrefixRange,
  type IndexReader,
  sumDocFreqs,
  type TermInfo,
} from "../../storage/index/reader.ts";
import { ScoredDocSet } from "./doc-set.ts";
import { type FacetValue, readFacetEntries } from "./facet-cache.ts";
import type { QueryTerm } from "./query.ts";

export interface WordMatch {
  word: QueryTerm;
  pages: ScoredDocSet;
  /** False if it is a prefix of so many words that the oldest pages were not searched for them. */
  isComplete: boolean;
}

/** BM25's k1 and b: how soon repeats stop counting, and how much a long page is discounted. */
const BM25_K1 = 2;
const BM25_B = 0.75;
const COMPLETION_DISCOUNT = 0.75;

export async function matchWord(index: IndexReader, word: QueryTerm): Promise<WordMatch> {
  const prefix = word.prefix ? createPrefixRange(word.prefix) : undefined;
  const prefixSegments = prefix ? index.selectSegmentsWithinBudget(prefix) : index.segments;
  const forms = expandStemVariants(word.term);
  const [exact, prefixed] = await Promise.all([
    index.find(forms),
    prefix ? index.findRange(prefix, prefixSegments) : [],
  ]);
  const completions = prefixed.filter(({ term }) => !forms.includes(term));
  const pages = new ScoredDocSet();
  const count = sumDocFreqs(exact);
  addScored(index, pages, exact, computeIdf(index, count));
  const rarity = computeIdf(index, count + sumDocFreqs(completions));
  for (const lists of group(completions, ({ segment }) => segment).values()) {
    addScored(index, pages, lists, rarity * COMPLETION_DISCOUNT);
    await yieldInTransaction(index.tx);
  }
  return { word, pages, isComplete: prefixSegments.length === index.segments.length };
}

export async function matchTopic(index: IndexReader, key: string): Promise<ScoredDocSet> {
  const lists = await index.find(
    expandStemVariants(key).map((form) => FIELD_PREFIXES.topic + form),
  );
  const pages = new ScoredDocSet();
  addScored(index, pages, lists, computeIdf(index, sumDocFreqs(lists)), 0);
  return pages;
}

/** A page has one site, so several can only mean any of them. */
export async function matchSites(
  index: IndexReader,
  sites: string[],
  isExact: boolean,
): Promise<ScoredDocSet> {
  const facetEntries = await readFacetEntries(index, "site");
  const matched = sites.flatMap((site) => {
    const within = facetEntries.filter(({ name }) => isWithinSite(name, site));
    // A name that is no site's may be one that is still being typed.
    if (within.length > 0 || isExact) return within;
    return facetEntries.filter(({ name }) => `.${name}`.includes(`.${site}`));
  });
  return ScoredDocSet.of(matched.flatMap(({ pageIds }) => pageIds));
}

export async function matchKinds(index: IndexReader, kinds: string[]): Promise<ScoredDocSet> {
  return collectDocs(await index.find(kinds.map((kind) => FIELD_PREFIXES.kind + kind)));
}

/** The author of just that name, or else all whose names have a word that begins with each of its words. */
export async function matchAuthor(
  index: IndexReader,
  name: string,
  isExact: boolean,
): Promise<ScoredDocSet> {
  const exact = await index.find([FIELD_PREFIXES.author + name]);
  if (exact.length > 0) return collectDocs(exact);
  const getWords = (text: string): string[] =>
    tokenize(text).map(({ spelling }) => foldText(spelling));
  const queryWords = getWords(name);
  const matchesFilter = ({ name: full }: FacetValue): boolean => {
    const folded = foldText(full);
    // The first test is only the quicker: there may be tens of thousands of names.
    return queryWords.every(
      (word) =>
        folded.includes(word) &&
        getWords(full).some((nameWord) =>
          isExact ? nameWord === word : nameWord.startsWith(word),
        ),
    );
  };
  const matched = (await readFacetEntries(index, "author")).filter(matchesFilter);
  return ScoredDocSet.of(matched.flatMap(({ pageIds }) => pageIds));
}

export function matchAll(index: IndexReader): ScoredDocSet {
  const pages = new ScoredDocSet();
  for (const { head } of index.segments) for (const id of head.pageIds) pages.add(id);
  return pages;
}

function collectDocs(lists: TermInfo[]): ScoredDocSet {
  const pages = new ScoredDocSet();
  for (const { segment, block, index } of lists)
    for (const posting of block.readPostings(index))
      pages.add(segment.head.pageIds[getDocId(posting)] ?? 0);
  return pages;
}

function computeIdf({ pageCount }: IndexReader, count: number): number {
  // Lists still count deleted pages.
  const held = Math.min(count, pageCount);
  return Math.log(1 + (pageCount - held + 0.5) / (held + 0.5));
}

function addScored(
  { meanLength }: IndexReader,
  pages: ScoredDocSet,
  lists: TermInfo[],
  rarity: number,
  lengthWeight = BM25_B,
): void {
  const base = BM25_K1 * (1 - lengthWeight);
  const perWord = (BM25_K1 * lengthWeight) / meanLength;
  for (const { segment, block, index } of lists) {
    const { pageIds, lengths } = segment.head;
    for (const posting of block.readPostings(index)) {
      const docId = getDocId(posting);
      const uses = getTermFreq(posting);
      const score = (rarity * uses) / (uses + base + perWord * (lengths[docId] as number));
      pages.add(pageIds[docId] as number, score);
    }
  }
}
