// Records a visit, and the text that was seen.

import type { Capture } from "../../core/document/capture-schema.ts";
import { checkCapturePolicy, type Denial } from "../../core/privacy/capture-policy.ts";
import type { PageIdentity } from "../../core/urls/normalize.ts";
import { createRevision } from "../../storage/db/contents.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { readPolicy } from "../../storage/db/settings.ts";
import {
  createTombstoneFilter,
  isPurgeScheduled,
  readTombstones,
} from "../../storage/db/tombstones.ts";
import { type HistoryLink, toVisitFields } from "../../storage/db/visit-records.ts";
import type { AnalyzedDocument } from "../../storage/documents/analyze.ts";
import { addPages } from "../../storage/documents/page-writer.ts";
import { purgePendingForPage, purgeVisits } from "../../storage/documents/purge.ts";
import { applyRevision } from "../../storage/documents/update-page.ts";
import { mergeVisits } from "../../storage/documents/update-visits.ts";
import { findPagesByUrl, resolvePage } from "./resolve-page.ts";

export interface VisitCapture {
  capture: Capture;
  /** When the visit began. It also names the visit, so that sending it twice does no harm. */
  time: number;
  /** Whether this visit has been saved before, and the page has grown since. */
  isUpdate: boolean;
  /** The visit's entry in the browser's history. */
  historyLink?: HistoryLink | undefined;
  isSignedOut?: boolean | undefined;
  /** It was captured earlier and has waited, so a pause that began since does not apply. */
  isDeferred?: boolean | undefined;
}

export type RecordResult = { pageId: number } | Denial | { reason: "forgotten" };

/** Applies the policy. A page may show what it is only after its first part was saved, which is then erased. */
export async function enforceCapturePolicy(
  tx: Transaction,
  visitCapture: VisitCapture,
): Promise<Denial | undefined> {
  const { capture, time, isDeferred } = visitCapture;
  const { url, sensitivity } = capture;
  const policy = await readPolicy(tx);
  const denial = checkCapturePolicy(
    url,
    isDeferred ? { ...policy, pausedUntil: 0 } : policy,
    sensitivity,
  );
  if (!denial || denial.reason !== sensitivity) return denial;
  // A visit that was saved while signed in had proof, or the user's word.
  const pages = (await findPagesByUrl(tx, url)).filter(
    ({ signedOutAt = 0 }) => sensitivity !== "signed-in" || signedOutAt >= time,
  );
  await purgeVisits(tx, pages, (_, visitTime) => visitTime === time);
  return denial;
}

/** `analyzed` is computed from the title and text of the capture. */
export async function recordVisit(
  tx: Transaction,
  visitCapture: VisitCapture,
  analyzed: AnalyzedDocument,
): Promise<RecordResult> {
  const { capture, time, isUpdate, historyLink, isSignedOut } = visitCapture;
  const seen = createRevision(capture);
  const [denial, candidates, tombstones] = await Promise.all([
    enforceCapturePolicy(tx, visitCapture),
    findPagesByUrl(tx, capture.url),
    readTombstones(tx),
  ]);
  if (denial) return denial;
  const visited = candidates.find(({ visits }) => visits.includes(time));
  // A tab that is still open must not bring back what the user has just forgotten.
  const isDeleted = visited
    ? createTombstoneFilter(tombstones.filter(isPurgeScheduled)).hidesVisit(visited.id, time)
    : isUpdate;
  if (isDeleted) return { reason: "forgotten" };

  const found = visited ?? (await resolvePage(tx, capture, candidates));
  if (isSaved(found) && !visited && (await purgePendingForPage(tx, found.id)))
    return recordVisit(tx, visitCapture, analyzed);
  const visit = { time, ...historyLink, isLinked: historyLink !== undefined };
  if (!isSaved(found)) {
    const pageState = {
      ...toVisitFields([visit]),
      confirmedAt: time,
      signedOutAt: isSignedOut ? time : undefined,
    };
    const [pageId = 0] = await addPages(tx, [
      { ...found, ...pageState, content: { saved: seen, digest: analyzed } },
    ]);
    return { pageId };
  }
  const page = await mergeVisits(tx, found, [visited ? { time } : visit]);
  const signedOutAt = isSignedOut ? Math.max(time, page.signedOutAt ?? 0) : page.signedOutAt;
  await applyRevision(tx, { ...page, signedOutAt }, { seen, digest: analyzed, time });
  return { pageId: found.id };
}

const isSaved = (found: Page | PageIdentity): found is Page => "id" in found;
