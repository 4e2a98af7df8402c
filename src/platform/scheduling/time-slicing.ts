// For Wordtide's own pages, which need not wait for idle time but must stay responsive.

import type { Coroutine } from "../../core/time/coroutine.ts";

export const SLICE_MS = 20;

/** Gives what to await between steps. It lets the page draw first, and whenever a slice is used up. */
export function createYielder(signal?: AbortSignal): () => Promise<void> {
  let until = 0;
  return async () => {
    if (performance.now() < until) return;
    await scheduler.postTask(() => undefined, { signal });
    until = performance.now() + SLICE_MS;
  };
}

export async function runTimeSliced<Result>(
  steps: Coroutine<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const pause = createYielder(signal);
  for (;;) {
    await pause();
    const step = steps.next();
    if (step.done) return step.value;
  }
}
