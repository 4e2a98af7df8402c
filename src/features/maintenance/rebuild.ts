// Derives the index or the templates anew from the saved pages, a batch a transaction, while search goes on.

import { type Revision, readRevisions } from "../../storage/db/contents.ts";
import { readStoredPagesAfter } from "../../storage/db/pages.ts";
import { type Rebuild, readRebuild, writeRebuild } from "../../storage/db/rebuild-state.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { readSettings } from "../../storage/db/settings.ts";
import { editVisitLog, listPageVisits } from "../../storage/db/visit-log.ts";
import { readIndexDocuments } from "../../storage/documents/index-document.ts";
import { assignTemplates } from "../../storage/documents/templates.ts";
import { invalidateTopTopics } from "../../storage/documents/top-topics-view.ts";
import { addDocuments, clearIndex, deleteDocuments } from "../../storage/index/writer.ts";

const BATCH_SIZE = 32;

/** One that is under way begins again, and does both jobs. */
export async function startRebuild(tx: Transaction, reason: Rebuild["reasons"][0]): Promise<void> {
  const [running, total] = await Promise.all([readRebuild(tx), tx.pages.count()]);
  if (reason === "repair") await Promise.all([clearIndex(tx), tx.visitLog.clear()]);
  if (reason !== "cutoff") await tx.sites.clear();
  if (reason !== "templates") await invalidateTopTopics(tx);
  const reasons = [...new Set([reason, ...(running?.reasons ?? [])])];
  await writeRebuild(tx, { reasons, done: 0, total, after: 0 });
}

export async function runRebuildStep(tx: Transaction, rebuild: Rebuild): Promise<void> {
  const pages = await readStoredPagesAfter(tx, rebuild.after, BATCH_SIZE);
  const last = pages.at(-1);
  if (!last) return writeRebuild(tx, undefined);
  const { reasons } = rebuild;
  if (reasons.some((reason) => reason !== "templates")) await reindexPages(tx, pages);
  if (reasons.some((reason) => reason !== "cutoff")) await reassignTemplates(tx, pages);
  if (reasons.includes("repair")) await editVisitLog(tx, listPageVisits(pages), "add");
  const done = Math.min(rebuild.total, rebuild.done + pages.length);
  await writeRebuild(tx, { ...rebuild, done, after: last.id });
}

async function reindexPages(tx: Transaction, pages: Page[]): Promise<void> {
  const shown = pages.filter(({ changing }) => !changing);
  const entries = await readIndexDocuments(tx, shown);
  await deleteDocuments(
    tx,
    shown.map(({ id }) => id),
    "hide",
  );
  await addDocuments(tx, entries, (await readSettings(tx)).cutoffPercent);
}

async function reassignTemplates(tx: Transaction, pages: Page[]): Promise<void> {
  const withEdition = async (page: Page): Promise<[Page, Revision]> => [
    page,
    (await readRevisions(tx, page)).saved,
  ];
  await assignTemplates(tx, await Promise.all(pages.map(withEdition)));
}
