// Runs in the page: Wordtide's whole capture, timed step by step.

import { type CaptureResult, capturePage } from "../../src/platform/capture/capture-page.ts";

export interface TimedCapture {
  capture: CaptureResult;
  milliseconds: number;
  /** The longest stretch in which the page could not have had the thread back. */
  longestStep: number;
}

export function probe(): TimedCapture {
  const start = performance.now();
  const steps = capturePage(document, location.href);
  let longestStep = 0;
  for (let before = start; ;) {
    const step = steps.next();
    const now = performance.now();
    longestStep = Math.max(longestStep, now - before);
    before = now;
    if (step.done) return { capture: step.value, milliseconds: now - start, longestStep };
  }
}
