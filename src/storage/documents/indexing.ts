// Keeps the word index and the top-topics view in step as pages enter and leave topics and search.

import type { TermCounts } from "../../core/text/term-counts.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { readSettings } from "../db/settings.ts";
import { addDocuments, deleteDocuments } from "../index/writer.ts";
import { computeDocValues, createIndexDocument } from "./index-document.ts";
import { adjustTopTopics } from "./top-topics-view.ts";

export async function indexPages(
  tx: Transaction,
  pages: readonly (readonly [Page, TermCounts])[],
): Promise<void> {
  const { cutoffPercent } = await readSettings(tx);
  const entries = pages.map(([page, counts]) => createIndexDocument(page, counts));
  const docValues = entries.map(({ ballot }) => ballot);
  await Promise.all([addDocuments(tx, entries, cutoffPercent), adjustTopTopics(tx, docValues, 1)]);
}

/** Takes the page as it is stored. One on the automatic ignore list has left already. */
export async function removeFromIndex(tx: Transaction, page: Page): Promise<void> {
  if (page.changing) return;
  await Promise.all([
    deleteDocuments(tx, [page.id], "hide"),
    adjustTopTopics(tx, [computeDocValues(page)], -1),
  ]);
}
