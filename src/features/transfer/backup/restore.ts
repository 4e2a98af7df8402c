// Merges a backup's pages into the store. Whatever is there already stays, so doing it twice adds nothing.

import { redactPage } from "../../../core/privacy/redact.ts";
import { createRuleMatcher } from "../../../core/privacy/rules.ts";
import { isPublicByConstruction } from "../../../core/privacy/sign-in/public-urls.ts";
import { normalizeUrl } from "../../../core/urls/normalize.ts";
import { runReadTransaction, type TransactionCallback } from "../../../storage/db/database.ts";
import { readRules } from "../../../storage/db/rules.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import { getRetentionCutoff, readSettings } from "../../../storage/db/settings.ts";
import { addToReviewOffers } from "../../../storage/db/sign-ins.ts";
import { getVisitRecords, toVisitFields } from "../../../storage/db/visit-records.ts";
import { analyzeDocument, extractKeyphrases } from "../../../storage/documents/analyze.ts";
import { addPages, type NewPage } from "../../../storage/documents/page-writer.ts";
import { purgePendingForPage, purgeVisits } from "../../../storage/documents/purge.ts";
import type { PageLine } from "./format.ts";
import { mergePage } from "./merge-page.ts";

export interface RestoreStats {
  added: number;
  /** Pages that were here, and gained visits or text. */
  merged: number;
  unchanged: number;
  /** By a rule, or as older than the retention period. */
  excluded: number;
}

/**
 * Does the slow part for the pages that are new, and gives the write. `backupPatterns` are the
 * backup's own ignore rules. They exclude nothing: a page that it holds in spite of them was kept by the user.
 */
export async function prepareRestore(
  given: PageLine[],
  backupPatterns: readonly string[] = [],
): Promise<TransactionCallback<RestoreStats>> {
  const oldest = getRetentionCutoff(await runReadTransaction(readSettings));
  const lines = given.filter(({ visits }) => visits.some((time) => time >= oldest));
  const prepared = lines.map(toNewPage);
  const exemptPatterns = new Set(backupPatterns);
  return async (tx) => {
    const rules = await readRules(tx);
    const findRule = createRuleMatcher(
      rules.filter(({ effect, pattern }) => !effect && !exemptPatterns.has(pattern)),
    );
    const pages = prepared.filter(({ address }) => !findRule(address));
    const stats: RestoreStats = {
      added: 0,
      merged: 0,
      unchanged: 0,
      excluded: given.length - pages.length,
    };
    const stored = await findStoredPages(tx, pages);
    const newPages = new Map<string, NewPage>();
    const existing: NewPage[] = [];
    for (const page of pages) {
      if (stored.has(page.key) || newPages.has(page.key)) existing.push(page);
      else newPages.set(page.key, page);
    }
    const ids = await addPages(tx, [...newPages.values()]);
    stats.added = ids.length;
    const findTrustRule = createRuleMatcher(rules.filter(({ effect }) => effect === "trust"));
    const unvouched = [...newPages.values()].flatMap(({ address, signedOutAt }, index) =>
      signedOutAt || findTrustRule(address) || isPublicByConstruction(address)
        ? []
        : { id: ids[index] as number, address },
    );
    await addToReviewOffers(tx, unvouched);
    for (const page of existing) stats[await restoreExisting(tx, page)]++;

    // Expired visits come in first, so that erasing them takes what only they saw.
    const expiring = await findStoredPages(
      tx,
      pages.filter(({ visits }) => visits.some((time) => time < oldest)),
    );
    await purgeVisits(
      tx,
      [...expiring.values()],
      ({ key }, time) => time < oldest && !stored.get(key)?.visits.includes(time),
    );
    return stats;
  };
}

/** By normalized URL. */
async function findStoredPages(
  tx: Transaction,
  pages: readonly NewPage[],
): Promise<Map<string, Page>> {
  const rows = await Promise.all(pages.map(({ key }) => tx.pages.get({ key })));
  return new Map(rows.flatMap((row) => (row ? [[row.key, row]] : [])));
}

function toNewPage(line: PageLine): NewPage {
  const { address, isRouted, visits, browserTimes, importedVisits, signedOutAt, ...content } = line;
  const { phrases, family, furniture, early, replacement, showings, ...rest } = content;
  const { type: _, confirmedAt, changing, isDoubted, alwaysKeep, ...edition } = rest;
  const saved = redactPage(edition);
  const { title, text } = saved;
  const isAsItWas = title === line.title && text === line.text;
  const subject = isAsItWas
    ? { phrases, family, furniture }
    : extractKeyphrases(title, text, furniture);
  return {
    key: normalizeUrl(address, isRouted ? "route" : "anchor").key,
    address: normalizeUrl(address, "route").address,
    ...toVisitFields(getVisitRecords({ visits, unlinkedVisits: browserTimes, importedVisits })),
    ...{ signedOutAt, confirmedAt, changing, isDoubted, alwaysKeep },
    content: {
      saved,
      early: early && redactPage(early),
      replacement: replacement && redactPage(replacement),
      showings: showings?.map((interval) => ({
        ...interval,
        edition: redactPage(interval.edition),
      })),
      digest: analyzeDocument(title, text, subject),
    },
  };
}

async function restoreExisting(tx: Transaction, incoming: NewPage): Promise<keyof RestoreStats> {
  const { key } = incoming;
  let page = await tx.pages.get({ key });
  // The user brings back what they were just forgetting.
  if (page && (await purgePendingForPage(tx, page.id))) page = await tx.pages.get({ key });
  if (!page) return addPages(tx, [incoming]).then(() => "added");
  return (await mergePage(tx, page, incoming)) ? "merged" : "unchanged";
}
