// Takes in a signed-in page that the policy does not admit as it is.

import { createAnonymousCheckFilter, type Policy } from "../../../core/privacy/capture-policy.ts";
import { filterPublicText } from "../../../core/privacy/sign-in/public-text.ts";
import { getHost } from "../../../core/urls/site.ts";
import { type Revision, readRevisions } from "../../../storage/db/contents.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { findPage } from "../../../storage/db/pages.ts";
import type { Transaction } from "../../../storage/db/schema.ts";
import { createReviewOffer, readSignIn } from "../../../storage/db/sign-ins.ts";
import { runAndReportErrors, write } from "../../maintenance/write.ts";
import { updateBadge } from "../../status/badge.ts";
import type { VisitCapture } from "../record-visit.ts";
import { saveVisit } from "../save-visit.ts";
import type { SubmissionResult } from "../submission-schema.ts";
import { addPendingPage } from "./pending-pages.ts";
import { releasePendingPages } from "./release.ts";

/** A signed-in view has controls and labels that the signed-out one lacks. */
const MIN_SAME_TEXT_RATIO = 0.8;

export async function deferSignedInPage(
  visitCapture: VisitCapture,
  policy: Policy,
  tabId: number | undefined,
): Promise<SubmissionResult> {
  const { capture } = visitCapture;
  const shouldCheck = createAnonymousCheckFilter(policy)(capture.url);
  const revision = await runReadTransaction((tx) => readPublicRevision(tx, capture.url));
  const publicText = revision && filterPublicText(capture.text, revision.text);
  // With the user's consent to a request, any new text is worth one.
  const minLength = capture.text.length * (shouldCheck ? 1 : MIN_SAME_TEXT_RATIO);
  if (revision && publicText && publicText.length >= minLength) {
    // Only the visit is new: the stored revision is written again, and none of the signed-in text.
    const { url, fragmentIsAnchor } = capture;
    return saveVisit({ ...visitCapture, capture: { ...revision, url, fragmentIsAnchor } }, tabId);
  }

  const host = getHost(capture.url);
  if (!(await runReadTransaction((tx) => readSignIn(tx, host)))?.reviewPageIds)
    await write((tx) => createReviewOffer(tx, host));
  await addPendingPage(visitCapture, tabId);
  await updateBadge();
  // Also if the user answered while this page was being added.
  runAndReportErrors(releasePendingPages);
  return { reason: shouldCheck ? "checking" : "signed-in" };
}

/** The stored revision of the page at `url`, if a signed-out visit or the crawler has seen the page. */
async function readPublicRevision(tx: Transaction, url: string): Promise<Revision | undefined> {
  const page = await findPage(tx, url);
  if (!page || page.changing || !(page.isFetched || page.visits.includes(page.signedOutAt ?? -1)))
    return undefined;
  const { isFetched: _, ...revision } = (await readRevisions(tx, page)).saved;
  return revision;
}
