// Follows one document through its life, and starts a Visit whenever the user sees a new page.

import { MAX_URL_LENGTH } from "../../core/document/limits.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import { hasAnchorTarget } from "../../platform/capture/anchor.ts";
import type { TabReport, TabRequest } from "../ingest/tab-messages.ts";
import { CaptureScheduler } from "./capture-scheduler.ts";
import { isDenial, type PreviousRouteContent } from "./stale-content.ts";

export class NavigationTracker {
  private visit: CaptureScheduler | undefined;
  private key = getCurrentKey();
  private leftover: PreviousRouteContent | undefined;
  /** The response's status speaks only for the URL that was requested. */
  private readonly requestedKey = this.key;

  constructor() {
    document.addEventListener("visibilitychange", () => this.onVisibilityChange());
    document.addEventListener("prerenderingchange", () => this.startVisitIfVisible());
    addEventListener("pagehide", () => this.onLeave());
    // All that fires on a return from the back-forward cache.
    addEventListener("pageshow", () => this.startVisitIfVisible());
    // The wait for the next page is the last idle time that this one gets.
    navigation.addEventListener("navigate", ({ destination }) => {
      if (!destination.sameDocument) this.visit?.flush();
    });
    navigation.addEventListener("currententrychange", ({ navigationType }) =>
      this.onUrlChange(navigationType === "replace"),
    );
    this.startVisitIfVisible();
  }

  getReport(): TabReport {
    return this.getSkipReason() ?? this.visit?.report ?? { reason: "waiting" };
  }

  handleRequest(request: TabRequest): void {
    if (request === "again") this.restartVisit();
    else if (request === "recapture") this.visit?.recapture();
    else if (request !== "report") this.visit?.applyDecision(request.time, request.report);
  }

  private restartVisit(): void {
    this.visit?.end();
    this.visit = undefined;
    this.leftover = undefined;
    this.startVisitIfVisible();
  }

  private getSkipReason(): TabReport | undefined {
    if (location.href.length > MAX_URL_LENGTH) return { reason: "long-address" };
    const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const status = entry?.responseStatus ?? 0;
    return status >= 400 && this.key === this.requestedKey
      ? { reason: "error-page", status }
      : undefined;
  }

  private startVisitIfVisible(): void {
    const isPrerendering = "prerendering" in document && document.prerendering;
    if (this.visit || document.hidden || isPrerendering || this.getSkipReason()) return;
    this.visit = new CaptureScheduler(location.href, this.leftover);
  }

  private onVisibilityChange(): void {
    if (document.hidden) this.visit?.flush();
    else this.startVisitIfVisible();
  }

  private onLeave(): void {
    this.visit?.close();
    this.leftover = undefined;
    this.visit = undefined;
  }

  private onUrlChange(isReplacement: boolean): void {
    const key = getCurrentKey();
    if (key === this.key) return;
    this.key = key;
    const text = this.visit ? this.visit.text : this.leftover?.text;
    const report = [this.visit?.report, this.leftover?.report].find(
      (tabReport) => (tabReport && "pageId" in tabReport) || isDenial(tabReport),
    );
    // A page that tidies its URL as it loads has shown nothing new under the old one.
    if (text !== undefined || !isReplacement) this.leftover = { text, report };
    this.visit?.end();
    this.visit = undefined;
    this.startVisitIfVisible();
  }
}

function getCurrentKey(): string {
  return normalizeUrl(location.href, hasAnchorTarget(document, location.hash) ? "anchor" : "route")
    .key;
}
