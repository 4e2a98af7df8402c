import type { Coroutine } from "../../core/time/coroutine.ts";

const SLICE_MS = 8;
/** A page that is never idle is still read. */
const MAX_WAIT_MS = 100;

/** Runs steps in short slices while the page is idle. */
export class IdleJob<Result> {
  private readonly steps: Coroutine<Result>;
  private readonly onDone: (result: Result) => void;
  private readonly onError: (error: unknown) => void;
  private handle: number;

  constructor(
    steps: Coroutine<Result>,
    onDone: (result: Result) => void,
    onError: (error: unknown) => void,
  ) {
    this.steps = steps;
    this.onDone = onDone;
    this.onError = onError;
    this.handle = this.schedule();
  }

  cancel(): void {
    cancelIdleCallback(this.handle);
  }

  /** Works now, for at most about this long, and leaves any rest to idle time. */
  runFor(milliseconds: number): void {
    this.cancel();
    const deadline = performance.now() + milliseconds;
    try {
      let step = this.steps.next();
      while (!step.done && performance.now() < deadline) step = this.steps.next();
      if (step.done) this.onDone(step.value);
      else this.handle = this.schedule();
    } catch (error) {
      this.onError(error);
    }
  }

  private schedule(): number {
    return requestIdleCallback(() => this.runFor(SLICE_MS), { timeout: MAX_WAIT_MS });
  }
}
