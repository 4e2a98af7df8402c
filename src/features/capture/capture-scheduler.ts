// One stay on one URL: when to capture it, and when to look again.
//
//   settling --quiet, or waited long enough--> capturing --> watching --substantial growth--+
//      ^                                                                                    |
//      +------------------------------ a limited number of times ---------------------------+

import type { Capture } from "../../core/document/capture-schema.ts";
import { getErrorMessage } from "../../core/text/error-message.ts";
import { type ControlSignals, readControlSignals } from "../../platform/capture/account-signals.ts";
import { type CaptureResult, capturePage } from "../../platform/capture/capture-page.ts";
import { captureWithoutModels } from "../../platform/capture/fallback-capture.ts";
import { IdleJob } from "../../platform/scheduling/idle.ts";
import { DomWalker } from "../../platform/snapshot/walk.ts";
import type { TabReport } from "../ingest/tab-messages.ts";
import { sendMessage } from "../messages/send.ts";
import {
  isDenial,
  isMostlyStale,
  isPending,
  type PreviousRouteContent,
  removeDeniedText,
} from "./stale-content.ts";
import { enqueue, submitWithRetries } from "./submit.ts";
import { TextChangeObserver } from "./text-observer.ts";

const DEBOUNCE_MS = 250;
const MAX_DEBOUNCE_MS = 600;
const MAX_CAPTURES = 12;
/** The first recaptures follow a loading page closely; later ones wait ever longer. */
const PROMPT_CAPTURES = 5;
const MAX_BACKOFF_MS = 30_000;
/** A closing page has no idle time to come. This, one more step and a sketch fit in 50 ms. */
const CLOSING_BUDGET_MS = 20;
/** A page with less text may be a placeholder, so any growth counts. */
const THIN_TEXT_LENGTH = 400;
const THIN_RETRIES_MS = [1000, 2000, 4000, 8000];
/** How long text that resembles the previous URL's is treated as stale. */
const STALE_CONTENT_MS = 3000;
/** An application may draw its account menu after its content, with too little text to count as growth. */
const ACCOUNT_RECHECK_MS = 3000;

export class CaptureScheduler {
  private readonly url: string;
  private readonly leftover?: PreviousRouteContent;
  report: TabReport = { reason: "waiting" };
  /** The text of the latest capture. */
  text: string | undefined;
  private readonly time = Date.now();
  private readonly watcher = new TextChangeObserver((characters) => this.onGrowth(characters));
  private readonly thinRetries = [...THIN_RETRIES_MS];
  private job: IdleJob<CaptureResult> | undefined;
  /** The walk of the job that is under way. */
  private walker: DomWalker | undefined;
  private timer: number | undefined;
  private debounceDeadline: number | undefined;
  private growth = 0;
  private captures = 0;
  private sent: Capture | undefined;
  /** Whether the worker has acknowledged saving this visit. */
  private isSaved = false;
  private accountTimer: number | undefined;
  private isEnded = false;

  constructor(url: string, leftover?: PreviousRouteContent) {
    this.url = url;
    this.leftover = leftover;
    if (leftover && leftover.text === undefined) this.scheduleCapture(STALE_CONTENT_MS);
    else this.debounce();
  }

  /** The user is leaving: start now on whatever is still due. */
  flush(): void {
    if (this.debounceDeadline !== undefined) this.capture();
  }

  /** The page is going. If nothing of it is saved yet, what has been walked so far is. */
  close(): void {
    this.flush();
    this.job?.runFor(CLOSING_BUDGET_MS);
    if (this.walker && !this.sent)
      this.onCapture(captureWithoutModels(document, this.url, this.walker.outline));
    this.end();
  }

  /** After the reason for a refusal has gone. */
  recapture(): void {
    this.job?.cancel();
    this.sent = undefined;
    this.isSaved = false;
    this.report = { reason: "waiting" };
    this.capture();
  }

  /** Takes the worker's decision on the pending visit that began at `time`. */
  applyDecision(time: number, report: TabReport): void {
    if (time === this.time) enqueue(async () => this.setReport(report));
  }

  end(): void {
    this.isEnded = true;
    clearTimeout(this.accountTimer);
    clearTimeout(this.timer);
    this.job?.cancel();
    this.job = undefined;
    this.walker = undefined;
    this.debounceDeadline = undefined;
    this.watcher.stop();
  }

  private onGrowth(characters: number): void {
    this.growth += characters;
    if (!this.job) this.debounceIfGrown();
  }

  private debounceIfGrown(): void {
    const length = this.text?.length ?? 0;
    const needed = length < THIN_TEXT_LENGTH ? 20 : Math.min(Math.max(length / 20, 150), 1000);
    if (this.growth >= needed) this.debounce();
  }

  private debounce(): void {
    const late = this.captures - PROMPT_CAPTURES;
    const backoff = late < 0 ? 0 : Math.min(2000 * 2 ** late, MAX_BACKOFF_MS);
    this.debounceDeadline ??= Date.now() + MAX_DEBOUNCE_MS + backoff;
    this.scheduleCapture(Math.min(DEBOUNCE_MS + backoff, this.debounceDeadline - Date.now()));
  }

  private scheduleCapture(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.capture(), delay);
  }

  private capture(): void {
    clearTimeout(this.timer);
    this.debounceDeadline = undefined;
    this.growth = 0;
    this.watcher.beginWalk();
    this.walker = new DomWalker(document, this.watcher);
    this.job = new IdleJob(
      capturePage(document, this.url, this.walker),
      (capture) => this.onCapture(capture),
      (error) => {
        this.report = { reason: "failed", cause: getErrorMessage(error) };
        this.end();
      },
    );
  }

  private onCapture(captured: CaptureResult): void {
    this.job = undefined;
    this.walker = undefined;
    const { text } = captured;
    if (text === this.text) this.watcher.ignoreReplacements();
    this.text = text;
    const isLeftover = this.isStaleContent(text);
    if ("skipReason" in captured) {
      if (!this.sent) this.report = { reason: captured.skipReason };
      if (this.captures === 0) reportAccount(captured);
    } else if (!isLeftover) {
      this.send(removeDeniedText(captured, this.leftover));
    } else if (!this.isWithinGracePeriod() && this.leftover?.report) {
      this.report = this.leftover.report;
    }

    // A page that is faded in by a style gives no other sign.
    const retry = text.length < THIN_TEXT_LENGTH ? this.thinRetries.shift() : undefined;
    if (retry !== undefined) this.scheduleCapture(retry);
    else if (isLeftover && this.isWithinGracePeriod()) this.scheduleCapture(STALE_CONTENT_MS);
    else this.captures++;
    if (this.captures >= MAX_CAPTURES) this.end();
    else this.debounceIfGrown();
  }

  private isWithinGracePeriod(): boolean {
    return Date.now() - this.time < STALE_CONTENT_MS;
  }

  private isStaleContent(text: string): boolean {
    const old = this.leftover?.text;
    if (old === undefined || this.sent) return false;
    return text === old || (this.isWithinGracePeriod() && isMostlyStale(text, old));
  }

  /** A refused page is still captured, so that its text is recognized as stale later. */
  private send(capture: Capture): void {
    const previous = this.sent;
    const isRepeat = (["text", "title", "sensitivity", "screen", "account"] as const).every(
      (field) => JSON.stringify(capture[field]) === JSON.stringify(previous?.[field]),
    );
    if (isRepeat || (isDenial(this.report) && !isPending(this.report))) return;
    this.sent = capture;
    if (!previous && capture.account)
      this.accountTimer = window.setTimeout(() => this.recheckAccount(), ACCOUNT_RECHECK_MS);
    // `isSaved` is read when its turn comes: the submission before it may yet fail.
    enqueue(async () =>
      this.setReport(await submitWithRetries({ capture, time: this.time, isUpdate: this.isSaved })),
    );
  }

  private setReport(report: TabReport): void {
    this.report = report;
    this.isSaved = "pageId" in report || (this.isSaved && !isPending(report));
  }

  private recheckAccount(): void {
    const { signOutDepth, hasAccountMenu } = this.sent?.account ?? {};
    const onDone = (signals: ControlSignals): void => {
      const hasChanged =
        signals.signOutDepth !== signOutDepth || signals.hasAccountMenu !== hasAccountMenu;
      if (hasChanged && !this.isEnded && !this.job) this.debounce();
    };
    new IdleJob(readControlSignals([document]), onDone, reportError);
  }
}

/** A page that is not saved still shows whether the user is signed in at its host. */
function reportAccount({
  skipReason,
  account,
}: Extract<CaptureResult, { skipReason: unknown }>): void {
  if (!account) return;
  const isSignInForm = skipReason === "sign-in" && account.signOutDepth === undefined;
  const signals = isSignInForm ? { ...account, signInDepth: 0 } : account;
  // The next page repeats it if this is lost.
  sendMessage("reportAccount", signals).catch(() => undefined);
}
