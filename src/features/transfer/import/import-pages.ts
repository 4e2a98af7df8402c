// Adds pages from the browser's history, by title alone. Doing it twice adds nothing.

import { createUnpausedPolicyChecker } from "../../../core/privacy/capture-policy.ts";
import { redact } from "../../../core/privacy/redact.ts";
import { normalizeUrl } from "../../../core/urls/normalize.ts";
import { createTitleOnlyRevision } from "../../../storage/db/contents.ts";
import type { TransactionCallback } from "../../../storage/db/database.ts";
import { createDeletedPageFilter } from "../../../storage/db/import-exclusions.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import {
  getRetentionCutoff,
  readPolicy,
  readSettings,
  writeSettings,
} from "../../../storage/db/settings.ts";
import { readTombstones, sortedIncludes } from "../../../storage/db/tombstones.ts";
import { toVisitFields, type VisitRecord } from "../../../storage/db/visit-records.ts";
import { analyzeDocument, extractKeyphrases } from "../../../storage/documents/analyze.ts";
import { addPages, type NewPage } from "../../../storage/documents/page-writer.ts";
import { mergeVisits } from "../../../storage/documents/update-visits.ts";
import type { ImportBatch } from "./schema.ts";

/**
 * Does the slow part, and gives the write, which says of each page whether it was added or gained
 * visits. While a forgetting can be undone it is not known what must stay out: the write then gives null.
 */
export function prepareImport({
  pages,
  importedFrom,
}: ImportBatch): TransactionCallback<boolean[] | null> {
  const prepared = pages.map(({ url, title: given, ...visits }) => {
    const title = redact(given);
    const content = {
      saved: createTitleOnlyRevision(title),
      digest: analyzeDocument(title, "", extractKeyphrases(title, "")),
    };
    return { ...normalizeUrl(url), ...visits, content };
  });
  return async (tx) => {
    const [settings, policy, tombstones, stored] = await Promise.all([
      readSettings(tx),
      readPolicy(tx),
      readTombstones(tx),
      Promise.all(prepared.map(({ key }) => tx.pages.get({ key }))),
    ]);
    if (tombstones.some(({ canUndo }) => canUndo)) return null;
    const findDenial = createUnpausedPolicyChecker(policy);
    const shouldInclude = (time: number): boolean =>
      time >= getRetentionCutoff(settings) &&
      time < settings.installedAt &&
      !settings.forgottenSpans.some(({ from, until }) => time >= from && time < until);
    const isForgotten = createDeletedPageFilter(settings);
    const newPages = new Map<string, NewPage>();
    const haveGained = prepared.map(() => false);
    for (const [index, { visits, onlyIfHeld, ...page }] of prepared.entries()) {
      const records = toRecords(visits.filter(({ browserTime }) => shouldInclude(browserTime)));
      const existing = stored[index];
      if (records.length === 0 || (onlyIfHeld && !existing)) continue;
      if (findDenial(page.address) || isForgotten(page.key)) continue;
      haveGained[index] = !existing || (await addVisits(tx, existing, records));
      const confirmedAt = records.at(-1)?.time ?? 0;
      if (!existing) newPages.set(page.key, { ...page, ...toVisitFields(records), confirmedAt });
    }
    await Promise.all([
      addPages(tx, [...newPages.values()]),
      writeSettings(tx, {
        importedFrom: Math.min(importedFrom, settings.importedFrom),
        ...(importedFrom === 0 && { untickedSites: [], forgottenSpans: [], forgottenHashes: [] }),
      }),
    ]);
    return haveGained;
  };
}

function toRecords(visits: ImportBatch["pages"][number]["visits"]): VisitRecord[] {
  const records = visits.map(({ isLocal, ...link }): [number, VisitRecord] => {
    const time = Math.floor(link.browserTime);
    return [time, { time, ...link, isLinked: isLocal, isImported: true }];
  });
  return [...new Map(records).values()];
}

/** Returns whether any visit was new. */
async function addVisits(tx: Transaction, page: Page, records: VisitRecord[]): Promise<boolean> {
  // What waits to be forgotten, or for an answer, gains nothing.
  if ((await readTombstones(tx)).some(({ pageIds }) => sortedIncludes(pageIds, page.id)))
    return false;
  const merged = await mergeVisits(tx, page, records);
  await tx.pages.put(merged);
  return merged.visits.length > page.visits.length;
}
