// Whether the current page was saved and, if not, why: in words for the popup's foot.

import {
  checkCapturePolicy,
  type Denial,
  FOREVER,
  type Policy,
} from "../../core/privacy/capture-policy.ts";
import type { Rule } from "../../core/privacy/rules.ts";
import type { TabReport } from "../../features/ingest/tab-messages.ts";
import { unpackPhrases } from "../../storage/db/keyphrases.ts";
import type { Page } from "../../storage/db/schema.ts";
import { formatMoment } from "../common/format.ts";
import { formatSkipReason, getOverrideEffect } from "../common/skip-reason.ts";
import { formatChangeReason } from "../views/results/captions.ts";

interface Status {
  isSaved: boolean;
  headline: string;
  detail: string;
  /** The kind of rule that would have the page saved. */
  overruledBy?: Rule["effect"];
}

interface StatusInput {
  /** What the rules say now. */
  denial: Denial | undefined;
  /** What the tab says happened. */
  report: TabReport | undefined;
  page: Page | undefined;
  policy: Policy;
}

export function getPageStatus(situation: StatusInput): Status {
  const { denial, report, page, policy } = situation;
  if (denial?.reason === "paused") {
    const end = policy.pausedUntil === FOREVER ? "you resume" : formatMoment(policy.pausedUntil);
    return { isSaved: false, headline: "Paused", detail: `nothing is saved until ${end}` };
  }
  const told = report && "reason" in report ? report : undefined;
  // No rule admits a form, so the user is not offered one.
  const isForm = ["sign-in", "payment", "one-time-code"].includes(told?.reason ?? "");
  const cause =
    denial?.reason === "not-allowed" && told?.reason === "private" ? told : (denial ?? told);
  const overruledBy = isForm || !cause ? undefined : getOverrideEffect(cause);
  if (denial) {
    const headline = page ? "No longer updated" : "Not saved";
    return { isSaved: false, headline, detail: formatSkipReason(cause), overruledBy };
  }
  return { ...getAllowedPageStatus(situation), overruledBy };
}

/** Whether the tab's `report` is a refusal that no longer holds, after a change of rules or an undo. */
export function isDenialLifted(
  report: TabReport | undefined,
  url: string,
  policy: Policy,
  page: Page | undefined,
): boolean {
  if (!report || !("reason" in report)) return false;
  const { reason } = report;
  if (reason === "forgotten") return page !== undefined;
  if (reason === "private" || reason === "not-public")
    return !checkCapturePolicy(url, policy, "private");
  return (
    ["rule", "default-rule", "not-allowed"].includes(reason) && !checkCapturePolicy(url, policy)
  );
}

function getAllowedPageStatus({ report, page }: StatusInput): Status {
  if (page?.changing) {
    return {
      isSaved: false,
      headline: "Ignored: keeps changing",
      detail: formatChangeReason(page.changing),
    };
  }
  const isWaiting = report !== undefined && "reason" in report && report.reason === "waiting";
  if (page && (!report || "pageId" in report || isWaiting)) {
    if (page.kind === "file") {
      return {
        isSaved: true,
        headline: "Listed by title and address",
        detail: "its text was not read",
      };
    }
    const topics = unpackPhrases(page)
      .slice(0, 3)
      .map(({ label }) => label);
    const headline = page.isCut ? "The first part of this page is saved" : "This page is saved";
    return { isSaved: true, headline, detail: topics.join(", ") };
  }
  if (report && "reason" in report && report.reason === "checking")
    return { isSaved: false, headline: "Checking whether this page is public…", detail: "" };
  if (isWaiting) return { isSaved: false, headline: "Reading this page…", detail: "" };
  return {
    isSaved: false,
    headline: page ? "Only an earlier copy is saved" : "Not saved",
    detail: formatSkipReason(report),
  };
}
