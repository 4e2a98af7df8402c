// The browser reports a deletion and its own expiry of old visits alike. This tells them apart.

import { DAY_MS } from "../time/days.ts";

/** Chromium keeps 90 days, so a younger visit has not expired. Scans look no further back. */
export const RECENT_HISTORY_MS = 85 * DAY_MS;
const CHROMIUM_EXPIRY_MS = 89 * DAY_MS;
/** Over its size limit, Firefox expires the oldest visits, down to an age of 7 days. */
const FIREFOX_MIN_RETENTION_MS = 6.5 * DAY_MS;
/** It expires the visits of very long URLs out of order, from 60 days on. */
const LONG_URL = { length: 255, minRetentionMs: 55 * DAY_MS };

/** An "uncertain" visit was not found, though the history may have it. An "untracked" one is not linked. */
export type VisitState = "present" | "missing" | "uncertain" | "untracked";

export interface VisitStatus {
  time: number;
  state: VisitState;
  /** Whether the history still has any visit from before it. */
  hasOlder: boolean;
}

export interface RemovalContext {
  /**
   * "event": the browser reported the URL as removed. "scan": a visit went missing while Wordtide
   * was running. "startup": while it was not. "baseline": while the user had history sync off.
   */
  trigger: "event" | "scan" | "startup" | "baseline";
  url: string;
  now: number;
  /** True in Chromium. */
  expiresByAge: boolean;
}

/** Visits are given as their times. */
export interface RemovalAction {
  erased: number[];
  confirmation?: { question: "deleted" | "missing" | "removed"; times: number[] } | undefined;
}

/** Takes all of Wordtide's visits to one page. */
export function classifyRemoval(
  visits: readonly VisitStatus[],
  context: RemovalContext,
): RemovalAction {
  const { trigger, now, expiresByAge } = context;
  if (trigger === "baseline") return { erased: [] };
  const isPageInHistory = visits.some(({ state }) => state === "present");
  const isDeleted = (visit: VisitStatus): boolean =>
    trigger !== "startup" && visit.state === "missing" && !mayHaveExpired(visit, context);
  const erased = visits.filter(isDeleted).map(({ time }) => time);
  const remaining = visits.filter((visit) => !isDeleted(visit));
  const confirm = (
    question: "deleted" | "missing" | "removed",
    asked: VisitStatus[],
  ): RemovalAction => ({
    erased,
    confirmation: asked.length > 0 ? { question, times: asked.map(({ time }) => time) } : undefined,
  });

  if (trigger === "event" && !isPageInHistory) {
    if (erased.length > 0) return confirm("deleted", remaining);
    const hasExpired =
      expiresByAge && remaining.every(({ time }) => now - time >= CHROMIUM_EXPIRY_MS);
    return confirm("removed", hasExpired ? [] : remaining);
  }
  const isSuspect = (visit: VisitStatus): boolean =>
    (visit.state === "missing" || visit.state === "uncertain") &&
    now - visit.time < RECENT_HISTORY_MS &&
    (!mayHaveExpired(visit, context) || (trigger === "startup" && !isPageInHistory));
  return confirm("missing", remaining.filter(isSuspect));
}

/** Both browsers expire the oldest visits first. */
function mayHaveExpired(
  { time, hasOlder }: VisitStatus,
  { url, now, expiresByAge }: RemovalContext,
): boolean {
  const age = now - time;
  if (expiresByAge && age >= CHROMIUM_EXPIRY_MS) return true;
  if (!expiresByAge && url.length > LONG_URL.length && age >= LONG_URL.minRetentionMs) return true;
  return !hasOlder && age >= (expiresByAge ? RECENT_HISTORY_MS : FIREFOX_MIN_RETENTION_MS);
}

/** Whether `hasOlder` can change the result, and so must be looked up. */
export function dependsOnOlderVisits(time: number, context: RemovalContext): boolean {
  return mayHaveExpired({ time, state: "missing", hasOlder: false }, context);
}
