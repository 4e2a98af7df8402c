// Messages to a content script.

import browser from "webextension-polyfill";
import type { SkipReason } from "../../core/extraction/kind/skip-reason.ts";
import type { SubmissionResult } from "./submission-schema.ts";

/**
 * "again" starts a new visit, and "recapture" submits the current one anew. The worker sends an
 * object when it has decided on the pending visit that began at `time`.
 */
export type TabRequest =
  "report" | "again" | "recapture" | { time: number; report: SubmissionResult };

/** A content script's answer when the popup asks what became of its page. */
export type TabReport =
  | SubmissionResult
  | { reason: "waiting" | "long-address" | SkipReason }
  | { reason: "error-page"; status: number }
  | { reason: "failed"; cause: string };

/** Undefined where the browser runs no content script. */
export function sendToTab(
  tabId: number,
  request: TabRequest = "report",
): Promise<TabReport | undefined> {
  return browser.tabs.sendMessage<TabRequest, TabReport>(tabId, request).catch(() => undefined);
}
