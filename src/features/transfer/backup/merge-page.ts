// Merges a page of a backup into the stored page with the same URL.

import { type RevisionSet, readRevisions } from "../../../storage/db/contents.ts";
import {
  getRevisionIntervals,
  mergeRevisionIntervals,
  trimRevisionIntervals,
} from "../../../storage/db/revision-history.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import { getVisitRecords } from "../../../storage/db/visit-records.ts";
import { type NewPage, replaceContent } from "../../../storage/documents/page-writer.ts";
import { analyzeRevision, mergeRevisions } from "../../../storage/documents/update-page.ts";
import { mergeVisits } from "../../../storage/documents/update-visits.ts";

const ContentRank = { titleOnly: 0, fetched: 1, captured: 2 };

function rankContent({ saved, replacement }: RevisionSet): number {
  if (saved.isFetched) return ContentRank.fetched;
  const isTitleOnly = saved.text === "" && saved.kind !== "file" && !replacement;
  return isTitleOnly ? ContentRank.titleOnly : ContentRank.captured;
}

/** Returns whether the stored page gained a visit or text. */
export async function mergePage(
  tx: Transaction,
  stored: Page,
  incoming: NewPage,
): Promise<boolean> {
  const revisions = await readRevisions(tx, stored);
  const page = {
    ...(await mergeVisits(tx, stored, getVisitRecords(incoming))),
    signedOutAt: Math.max(stored.signedOutAt ?? 0, incoming.signedOutAt ?? 0) || undefined,
  };
  const [localRank, incomingRank] = [rankContent(revisions), rankContent(incoming.content)];
  if (incomingRank > localRank) {
    const { content, confirmedAt, changing, isDoubted, alwaysKeep } = incoming;
    await replaceContent(tx, page, content, { confirmedAt, changing, isDoubted, alwaysKeep });
    return true;
  }
  const hasNewCapture = getVisitRecords(incoming).some(
    ({ time, isImported }) => !isImported && !stored.visits.includes(time),
  );
  // A backup may have been made later in the same visit, when the page showed more.
  const hasMoreText = (): boolean =>
    incoming.confirmedAt >= stored.confirmedAt &&
    mergeRevisions(incoming.content.saved, revisions.saved).text !== revisions.saved.text;
  const isNewlyKept = incoming.alwaysKeep && !stored.alwaysKeep;
  if (incomingRank === ContentRank.captured && (hasNewCapture || isNewlyKept || hasMoreText())) {
    await mergeContent(tx, { stored, page, editions: revisions }, incoming);
    return true;
  }
  await tx.pages.put(page);
  return page.visits.length > stored.visits.length;
}

/** `page` is `stored` with the merged visits. */
async function mergeContent(
  tx: Transaction,
  { stored, page, editions }: { stored: Page; page: Page; editions: RevisionSet },
  incoming: NewPage,
): Promise<void> {
  const { content } = incoming;
  const [older, newer] =
    incoming.confirmedAt > stored.confirmedAt ? [editions, content] : [content, editions];
  const isLatest = (incoming.visits.at(-1) ?? 0) > (stored.visits.at(-1) ?? 0);
  const alwaysKeep = stored.alwaysKeep ?? incoming.alwaysKeep;
  const pageState = {
    confirmedAt: Math.max(stored.confirmedAt, incoming.confirmedAt),
    changing: alwaysKeep ? undefined : (isLatest ? incoming : stored).changing,
    alwaysKeep,
  };
  const joined = {
    ...analyzeRevision(mergeRevisions(older.saved, newer.saved), [stored, content.digest]),
    early: editions.early ?? content.early,
    showings: trimRevisionIntervals(
      mergeRevisionIntervals(
        getRevisionIntervals(stored, editions),
        getRevisionIntervals(incoming, content),
      ),
    ),
    replacement: pageState.changing && (isLatest ? content : editions).replacement,
  };
  await replaceContent(tx, page, joined, pageState);
}
