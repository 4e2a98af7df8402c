// Writes what has been seen of a page: its row, its text, its visits, its words and its place in its site.

import { sum } from "d3-array";
import { hash52 } from "../../core/ml/hash.ts";
import { removeBoilerplate } from "../../core/templates/boilerplate.ts";
import { computeDuplicateKey } from "../../core/templates/near-duplicates.ts";
import type { PageIdentity } from "../../core/urls/normalize.ts";
import { getSite, reverseHost } from "../../core/urls/site.ts";
import { packJson, packStructure, type Revision, type RevisionSet } from "../db/contents.ts";
import { packPhrases } from "../db/keyphrases.ts";
import type { ContentRow, Page, Transaction } from "../db/schema.ts";
import { editVisitLog, listPageVisits } from "../db/visit-log.ts";
import type { VisitFields } from "../db/visit-records.ts";
import type { AnalyzedDocument } from "./analyze.ts";
import { indexPages, removeFromIndex } from "./indexing.ts";
import { assignTemplates } from "./templates.ts";

/** What the user and the verdicts have made of a page, whichever text it has. */
type PageState = VisitFields &
  Pick<Page, "signedOutAt" | "confirmedAt" | "changing" | "isDoubted" | "alwaysKeep">;

export interface Content extends RevisionSet {
  /** Of `saved`. */
  digest: AnalyzedDocument;
}

export interface NewPage extends PageIdentity, PageState {
  content: Content;
}

type PackedContent = Omit<ContentRow, "pageId">;
type WrittenPage = [Page, Content, PackedContent];

/** At most `MAX_BATCH_SIZE` at a time. Returns their ids. */
export async function addPages(tx: Transaction, newPages: readonly NewPage[]): Promise<number[]> {
  const added = await Promise.all(
    newPages.map(async ({ content, ...rest }): Promise<WrittenPage> => {
      const site = getSite(rest.key);
      const packed = packContent(content);
      const row = {
        ...rest,
        site,
        domainPath: reverseHost(site),
        ...deriveFields(content, packed),
      };
      return [{ ...row, id: await tx.pages.add(row) }, content, packed];
    }),
  );
  const pages = added.map(([page]) => page);
  await Promise.all([editVisitLog(tx, listPageVisits(pages), "add"), writeContents(tx, added)]);
  return pages.map(({ id }) => id);
}

/** Takes the page as it is stored, and the marks that are to change with its content. */
export async function replaceContent(
  tx: Transaction,
  stored: Page,
  content: Content,
  pageState: Partial<PageState> = {},
): Promise<void> {
  const packed = packContent(content);
  const page = { ...stored, ...pageState, ...deriveFields(content, packed) };
  await removeFromIndex(tx, stored);
  await Promise.all([tx.pages.put(page), writeContents(tx, [[page, content, packed]])]);
}

async function writeContents(tx: Transaction, pages: readonly WrittenPage[]): Promise<void> {
  await Promise.all([
    tx.contents.bulkPut(pages.map(([{ id }, , packed]) => ({ pageId: id, ...packed }))),
    indexPages(
      tx,
      pages.filter(([page]) => !page.changing).map(([page, { digest }]) => [page, digest.counts]),
    ),
    assignTemplates(
      tx,
      pages.map(([page, { saved }]): [Page, Revision] => [page, saved]),
    ),
  ]);
}

type DerivedFields = Omit<
  Page,
  keyof PageIdentity | keyof PageState | "id" | "site" | "domainPath"
>;

function deriveFields({ saved, digest }: Content, packed: PackedContent): DerivedFields {
  const { phrases, family, furniture, counts } = digest;
  const { title, text, kind, authors, published, posts, items, isCut, thread, isFetched } = saved;
  return {
    title,
    kind,
    authors,
    published,
    titleOnly: text === "" && kind !== "file" && !packed.replacement ? 1 : undefined,
    isFetched,
    failure: undefined,
    repeatCount: posts.length + items.length,
    phrases: packPhrases(phrases),
    family,
    furniture: furniture?.length ? furniture : undefined,
    isCut: isCut || counts.isCut,
    copyKey: computeDuplicateKey(removeBoilerplate(text, furniture)),
    bytes: sum(Object.values(packed), (bytes) => bytes?.length),
    copyOf: undefined,
    group: thread === undefined ? undefined : hash52(thread),
  };
}

function packContent({ saved, early, showings, replacement, digest }: Content): PackedContent {
  return {
    text: digest.compressed,
    structure: packStructure(saved),
    early: early && packJson(early),
    showings: showings && packJson(showings),
    replacement: replacement && packJson(replacement),
  };
}
