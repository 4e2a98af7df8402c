// One request at a time to a site, with a rest after each.

import { getSite } from "../../core/urls/site.ts";
import { HostUnavailableError } from "./fetch-error.ts";

/** A site that wants a longer rest is left for the next run. */
const MAX_WAIT_MS = 120_000;

/** Until when each site rests. It outlasts a run, so that pausing and resuming cuts no rest short. */
const nextRequestTimes = new Map<string, number>();

const getRemainingDelay = (url: string): number => nextRequestTimes.get(getSite(url)) ?? 0;

export function delayNextRequest(url: string, milliseconds: number): void {
  nextRequestTimes.set(getSite(url), Math.max(getRemainingDelay(url), Date.now() + milliseconds));
}

export function withHostLock<Result>(
  url: string,
  signal: AbortSignal,
  callback: () => Promise<Result>,
): Promise<Result> {
  return navigator.locks.request(`site ${getSite(url)}`, { signal }, async () => {
    const wait = getRemainingDelay(url) - Date.now();
    if (wait > MAX_WAIT_MS)
      throw new HostUnavailableError("the site wants to be asked again later");
    if (wait > 0 && !signal.aborted) {
      const over = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(wait))]);
      await new Promise((resolve) => over.addEventListener("abort", resolve));
    }
    signal.throwIfAborted();
    return callback();
  });
}
