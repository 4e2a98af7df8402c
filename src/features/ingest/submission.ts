// A page that a content script sends.

import type { Runtime } from "webextension-polyfill";
import { checkCapturePolicy } from "../../core/privacy/capture-policy.ts";
import { redactPage } from "../../core/privacy/redact.ts";
import { classifySensitivity } from "../../core/privacy/screen/classify-private.ts";
import { isFormSensitivity, type Sensitivity } from "../../core/privacy/sensitivity.ts";
import { isPublicByConstruction } from "../../core/privacy/sign-in/public-urls.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { readPolicy } from "../../storage/db/settings.ts";
import { write } from "../maintenance/write.ts";
import { findHistoryLink } from "./history-lookup.ts";
import { enforceCapturePolicy } from "./record-visit.ts";
import { saveVisit } from "./save-visit.ts";
import { deferSignedInPage } from "./sign-in/defer.ts";
import { dropPendingPages } from "./sign-in/pending-pages.ts";
import { resolveSignIn } from "./sign-in/state.ts";
import type { Submission, SubmissionResult } from "./submission-schema.ts";

export async function acceptSubmission(
  { capture: raw, time, isUpdate }: Submission,
  sender: Runtime.MessageSender,
): Promise<SubmissionResult> {
  const { url } = raw;
  // Only origins can be compared: `sender.url` does not follow in-page navigation.
  if (new URL(url).origin !== new URL(sender.url ?? "").origin) {
    throw new Error("A page may submit only itself.");
  }
  const [isSignedIn, historyLink, policy] = await Promise.all([
    resolveSignIn(url, raw.account, sender.tab),
    findHistoryLink(url, time),
    runReadTransaction(readPolicy),
  ]);
  const sensitivity = classifySubmission(raw, isSignedIn);
  const capture = redactPage({ ...raw, sensitivity });
  const visitCapture = { capture, time, isUpdate, historyLink, isSignedOut: !isSignedIn };
  const denial = checkCapturePolicy(url, policy, sensitivity);
  if (!denial) return saveVisit(visitCapture, sender.tab?.id);

  if (denial.reason === sensitivity) await write((tx) => enforceCapturePolicy(tx, visitCapture));
  if (denial.reason === "signed-in") return deferSignedInPage(visitCapture, policy, sender.tab?.id);
  if (isSignedIn && isFormSensitivity(sensitivity))
    await dropPendingPages((page) => page.time === time && page.url === url);
  return denial;
}

/** No score tells a private page from a public one while the user is signed in, so that takes proof. */
function classifySubmission(
  capture: Submission["capture"],
  isSignedIn: boolean,
): Sensitivity | undefined {
  if (!isSignedIn || isFormSensitivity(capture.sensitivity)) return classifySensitivity(capture);
  return capture.account?.isPublisherArticle || isPublicByConstruction(capture.url)
    ? undefined
    : "signed-in";
}
