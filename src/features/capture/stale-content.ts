// Sites change the URL first and the text later. The old text is not the new page's.

import type { Capture } from "../../core/document/capture-schema.ts";
import { SENSITIVITIES } from "../../core/privacy/sensitivity.ts";
import { splitBlocks } from "../../core/text/blocks.ts";
import type { TabReport } from "../ingest/tab-messages.ts";

/** What a tab showed before an in-page navigation. */
export interface PreviousRouteContent {
  /** Undefined if it had not been captured by then. */
  text: string | undefined;
  /** What became of that text. */
  report: TabReport | undefined;
}

export function isMostlyStale(text: string, old: string): boolean {
  const oldBlocks = new Set(splitBlocks(old));
  const retained = splitBlocks(text).filter((block) => oldBlocks.has(block));
  return retained.join("\n\n").length > text.length * 0.8;
}

const PENDING_REASONS = ["signed-in", "checking"];
const DENY_REASONS = [
  "rule",
  "default-rule",
  "not-allowed",
  "paused",
  "forgotten",
  "not-public",
  "checking",
  ...SENSITIVITIES,
];

function hasReason(report: TabReport | undefined, reasons: string[]): boolean {
  return report !== undefined && "reason" in report && reasons.includes(report.reason);
}

/** Whether the policy keeps the page's text out, at least for now. */
export const isDenial = (report: TabReport | undefined): boolean => hasReason(report, DENY_REASONS);

/** Whether the worker holds the page until it is decided on. */
export const isPending = (report: TabReport): boolean => hasReason(report, PENDING_REASONS);

/** Text that the user kept out must not come in under the next URL, as behind a dialog. */
export function removeDeniedText(
  capture: Capture,
  leftover: PreviousRouteContent | undefined,
): Capture {
  if (!leftover?.text || !isDenial(leftover.report)) return capture;
  // The next signed-in page waits or is checked too, unless it has proof of its own.
  if (
    hasReason(leftover.report, [...PENDING_REASONS, "not-public"]) &&
    !capture.account?.isPublisherArticle
  )
    return capture;
  const refused = new Set(splitBlocks(leftover.text));
  const text = splitBlocks(capture.text)
    .filter((block) => !refused.has(block))
    .join("\n\n");
  return text === capture.text ? capture : { ...capture, text, posts: [], items: [], links: [] };
}
