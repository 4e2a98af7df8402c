// Why a page was not saved, in words, and what would have it saved.

import { MAX_URL_LENGTH } from "../../core/document/limits.ts";
import { formatPattern, type Rule } from "../../core/privacy/rules.ts";
import type { TabReport } from "../../features/ingest/tab-messages.ts";

const OVERRIDE_EFFECTS: Record<string, Rule["effect"]> = {
  private: "trust",
  "signed-in": "trust",
  "not-public": "trust",
  "default-rule": "trust",
  "not-allowed": "allow",
};

/** The kind of rule that would have the page saved. */
export const getOverrideEffect = ({ reason }: { reason: string }): Rule["effect"] =>
  OVERRIDE_EFFECTS[reason];

export function formatSkipReason(report: TabReport | undefined): string {
  if (!report) return "the browser has not let Wordtide read this tab";
  if ("pageId" in report) return "you chose to forget it";
  switch (report.reason) {
    case "forgotten":
      return "you chose to forget it";
    case "not-web":
      return "only web pages are saved";
    case "rule":
      return `ignored by your rule ${formatPattern(report.pattern)}`;
    case "default-rule":
      return `${report.pattern} is private by default`;
    case "not-allowed":
      return "you save only the sites that you allow";
    case "private":
      return "it looks like a private, signed-in screen";
    case "signed-in":
    case "checking":
      return "you are signed in here, so it may be private";
    case "not-public":
      return `a request without your sign-in did not show that it is public: ${report.cause}`;
    case "payment":
      return "this is a payment form";
    case "one-time-code":
      return "it asks for a one-time code";
    case "paused":
      return "it was opened during a pause; reload to save it";
    case "sign-in":
      return "this is a sign-in page";
    case "search-results":
      return "these are search results";
    case "not-found":
      return "the page says that it was not found";
    case "bot-check":
      return "this is a check for robots";
    case "paywall":
      return "its text is behind a paywall";
    case "long-address":
      return `its address is over ${MAX_URL_LENGTH.toLocaleString()} characters`;
    case "error-page":
      return `this is an error page (${report.status})`;
    case "failed":
      return report.cause;
    case "empty":
    case "waiting":
      return "it shows no text";
  }
}
