// A page's versions, as the `contents` table packs them.

import type { Capture } from "../../core/document/capture-schema.ts";
import { compress, decompress } from "./compression.ts";

import type { ContentRow, Page, Transaction } from "./schema.ts";

/** What one look at a page showed. */
export type Revision = Omit<
  Capture,
  "url" | "fragmentIsAnchor" | "sensitivity" | "screen" | "account"
> & {
  isFetched?: true | undefined;
};

export interface RevisionSet {
  saved: Revision;
  early?: Revision | undefined;
  showings?: RevisionInterval[] | undefined;
  /** While the page is ignored: what it showed last. */
  replacement?: Revision | undefined;
}

type Structure = Omit<Revision, "title" | "text" | "kind" | "authors" | "published" | "isCut">;

export function createRevision(capture: Capture): Revision {
  const {
    url: _url,
    fragmentIsAnchor: _anchor,
    sensitivity: _sensitivity,
    screen: _screen,
    account: _account,
    ...edition
  } = capture;
  return edition;
}

export function createTitleOnlyRevision(title: string): Revision {
  const fingerprint = { sections: [], teaserShare: 0 };
  const lists = { authors: [], posts: [], items: [], links: [] };
  return { title, kind: "article", text: "", signature: "", isCut: false, fingerprint, ...lists };
}

export function packStructure(revision: Revision): Uint8Array {
  const { signature, fingerprint, posts, items, links, nextPage, thread, isFetched } = revision;
  return packJson({ signature, fingerprint, posts, items, links, nextPage, thread, isFetched });
}

export function packJson(value: Revision | Structure | RevisionInterval[]): Uint8Array {
  return compress(JSON.stringify(value));
}

export function unpackRevisions(page: Page, row: ContentRow): RevisionSet {
  const { title, kind, authors, published, isCut } = page;
  const [structure, early, intervals, replacement] = [
    row.structure,
    row.early,
    row.showings,
    row.replacement,
  ].map((bytes) => bytes && JSON.parse(decompress(bytes)));
  const saved = {
    title,
    text: decompress(row.text),
    kind,
    authors,
    published,
    isCut,
    ...structure,
  };
  return { saved, early, showings: intervals, replacement };
}

export async function readRevisions(tx: Transaction, page: Page): Promise<RevisionSet> {
  const row = await tx.contents.get(page.id);
  if (!row) throw new Error(`The saved text of ${page.address} is missing.`);
  return unpackRevisions(page, row);
}

export async function readLinks(
  tx: Transaction,
  pages: readonly Page[],
): Promise<Revision["links"][]> {
  const rows = await tx.contents.bulkGet(pages.map(({ id }) => id));
  return rows.map((row) => (row ? JSON.parse(decompress(row.structure)).links : []));
}

/** A version, with the first and the last visit that saw it. */
export interface RevisionInterval {
  since: number;
  until: number;
  edition: Revision;
}
