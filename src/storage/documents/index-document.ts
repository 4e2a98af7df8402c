// What a page has in the word index. Its topics, site, authors and kind are terms like its words,
// each with a mark that no word can begin with.

import { WEIGHTED_PHRASES_PER_PAGE } from "../../core/text/max-doc-freq.ts";
import { countTerms, type TermCounts } from "../../core/text/term-counts.ts";
import { splitStems, splitStoredKey, stemWord } from "../../core/text/terms.ts";
import { unpackPhrases } from "../db/keyphrases.ts";
import { readTexts } from "../db/pages.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { mapWithYield } from "../db/yield.ts";
import type { PageDocValues } from "../index/doc-values.ts";
import { encodeWeight } from "../index/postings.ts";
import { type IndexDocument, MAX_FIELD_LENGTH } from "../index/writer.ts";

export const FIELD_PREFIXES = { topic: "#", site: "@", author: "&", kind: "%" } as const;

export const isBodyTerm = (term: string): boolean =>
  !Object.values(FIELD_PREFIXES).some((mark) => term.startsWith(mark));

type DocValuesSource = Pick<Page, "site" | "kind" | "authors" | "phrases">;

/** Listings and shops name many things that nobody reads about. */
const KIND_WEIGHTS: Partial<Record<Page["kind"], number>> = {
  listing: 0.25,
  collection: 0.25,
  product: 0.35,
  service: 0.6,
};
/** A site's name is in all its titles, whatever they are about. */
const SITE_NAME_WEIGHT = 0.2;

export function computeDocValues(page: DocValuesSource): PageDocValues {
  const { site, kind, authors } = page;
  const siteNames = [site, ...site.split(".").slice(0, -1)].map(stemWord);
  const topics = unpackPhrases(page).map(({ key, label, weight }, rank) => {
    // Who wrote a page is not what it is about.
    if (rank >= WEIGHTED_PHRASES_PER_PAGE || authors.includes(label))
      return { key, label, vote: 0 };
    const ratio = siteNames.includes(splitStems(key).join("")) ? SITE_NAME_WEIGHT : 1;
    return { key, label, vote: (KIND_WEIGHTS[kind] ?? 1) * (weight / 100) * ratio };
  });
  return { site, topics };
}

export function createIndexDocument(page: Page, { uses, length }: TermCounts): IndexDocument {
  const docValues = computeDocValues(page);
  const keyTerms = new Set(docValues.topics.flatMap(({ key }) => splitStoredKey(key)));
  const terms = new Map<string, number>();
  uses.forEach((count, term) => {
    terms.set(term, encodeWeight(count, keyTerms.has(term)));
  });
  // A topic counts as used the more, the better it ranks on the page.
  for (const [rank, { key }] of docValues.topics.entries())
    terms.set(
      FIELD_PREFIXES.topic + key,
      encodeWeight(Math.max(1, WEIGHTED_PHRASES_PER_PAGE + 1 - rank), true),
    );
  const facts = [
    FIELD_PREFIXES.site + page.site,
    FIELD_PREFIXES.kind + page.kind,
    // A block holds one term a line.
    ...page.authors.map((name) => FIELD_PREFIXES.author + name.replaceAll("\n", " ")),
  ];
  for (const fact of facts) terms.set(fact, encodeWeight(1, false));
  return { pageId: page.id, terms, length: Math.min(length, MAX_FIELD_LENGTH), ballot: docValues };
}

/** From what is saved of them. */
export async function readIndexDocuments(
  tx: Transaction,
  pages: readonly Page[],
): Promise<IndexDocument[]> {
  const texts = await readTexts(tx, pages);
  return mapWithYield(tx, pages, (page, index) =>
    createIndexDocument(page, countTerms(page.title, texts[index] ?? "", page.family)),
  );
}
