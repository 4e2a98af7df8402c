// A page that loses some of its visits also loses what only those visits saw.

import { max } from "d3-array";
import {
  createTitleOnlyRevision,
  packJson,
  type RevisionInterval,
  readRevisions,
} from "../db/contents.ts";
import {
  getRevisionIntervals,
  hasNoVisitedContent,
  trimRevisionIntervals,
  wasSeenAt,
} from "../db/revision-history.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { filterVisits } from "../db/visit-records.ts";
import { deleteDocuments } from "../index/writer.ts";
import { replaceContent } from "./page-writer.ts";
import { analyzeRevision, mergeRevisions } from "./update-page.ts";

/** `visits` are those that stay: at least one. No field may give away when another was. */
export async function pruneRevisions(tx: Transaction, page: Page, visits: number[]): Promise<void> {
  const revisions = await readRevisions(tx, page);
  const fields = filterVisits(page, (time) => visits.includes(time));
  const importedTimes = new Set(hasNoVisitedContent(page) ? [] : page.importedVisits);
  const capturedTimes = visits.filter((time) => !importedTimes.has(time));
  const all = { ...page, confirmedAt: hasNoVisitedContent(page) ? Infinity : page.confirmedAt };
  const before = getRevisionIntervals(all, revisions);
  const left = before.flatMap((interval): RevisionInterval[] => {
    const candidates = interval.edition.text === "" ? visits : capturedTimes;
    const [since, ...later] = candidates.filter((time) => wasSeenAt(interval, time));
    return since === undefined ? [] : [{ ...interval, since, until: later.at(-1) ?? since }];
  });
  const since = visits.find((time) => time >= (page.changing?.since ?? Infinity));
  const losesReplacement = page.changing !== undefined && !visits.includes(page.changing.seenAt);
  const seenAt = (losesReplacement ? visits.at(-1) : page.changing?.seenAt) ?? 0;
  const pageState = {
    ...fields,
    signedOutAt: visits.find((time) => time === page.signedOutAt),
    confirmedAt: max(left, ({ until }) => until) ?? visits[0] ?? 0,
    changing:
      page.changing && since !== undefined ? { ...page.changing, since, seenAt } : undefined,
  };
  // A visit between the revision intervals that are kept may have added to the text as well.
  const isUnaccounted = (time: number): boolean =>
    !visits.includes(time) &&
    !importedTimes.has(time) &&
    !before.some((interval) => wasSeenAt(interval, time));
  const losesText =
    left.length < before.length || (before.length > 1 && page.visits.some(isUnaccounted));
  if (!losesText && !losesReplacement) {
    const intervals = trimRevisionIntervals(left);
    if (intervals) await tx.contents.update(page.id, { showings: packJson(intervals) });
    await tx.pages.put({ ...page, ...pageState });
    return;
  }

  // The visits that stay may have saved no text, as when the page was ignored by then.
  const replacement = losesReplacement ? undefined : revisions.replacement;
  // The browser's history has the title of an imported visit too.
  const title = fields.importedVisits ? page.title : (replacement?.title ?? "");
  const [first = createTitleOnlyRevision(title), ...rest] = left.map(({ edition }) => edition);
  const content = {
    ...analyzeRevision(losesText ? rest.reduce(mergeRevisions, first) : revisions.saved, [page]),
    showings: trimRevisionIntervals(left),
    early: losesText ? undefined : revisions.early,
    replacement,
  };
  await deleteDocuments(tx, [page.id], "purge");
  await replaceContent(tx, page, content, pageState);
}
