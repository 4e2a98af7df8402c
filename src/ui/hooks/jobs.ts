// Long work of this tab. It goes on, and stays on show, when the user moves to another view.

import { useLayoutEffect, useState } from "preact/hooks";
import { getErrorMessage } from "../../core/text/error-message.ts";

interface Job {
  text: string;
  /** Undefined once it is over. */
  share?: number;
  hasFailed?: boolean;
  stop?(): void;
}

/** Held while a restore writes, so that other tabs can tell a running one from an interrupted one. */
export const RESTORE_LOCK = "restore";

/** A transfer is a backup or a restore. */
export const JOB_NAMES = ["transfer", "import", "reread", "follow"] as const;
export type JobName = (typeof JOB_NAMES)[number];
export type ProgressCallback = (text: string, ratio: number) => void;

let jobs: Partial<Record<JobName, Job>> = {};
const changes = new EventTarget();

export function setJob(name: JobName, job: Job | undefined): void {
  jobs = { ...jobs, [name]: job };
  changes.dispatchEvent(new Event("change"));
}

export const isRunning = (job: Job | undefined): boolean => job?.share !== undefined;

/** `work` gives the words to show when it is done, and should end soon after its signal is aborted: by `stop`, unless `ended` is given. */
export async function runJob(
  name: JobName,
  failure: string,
  callback: (report: ProgressCallback, signal: AbortSignal) => Promise<string>,
  ended?: AbortSignal,
): Promise<void> {
  if (isRunning(jobs[name])) return;
  const controller = new AbortController();
  const signal = ended ?? controller.signal;
  const report: ProgressCallback = (text, ratio) =>
    setJob(name, { text, share: ratio, stop: () => controller.abort() });
  report("Starting…", 0);
  try {
    setJob(name, { text: await callback(report, signal) });
  } catch (error) {
    setJob(
      name,
      error === signal.reason
        ? undefined
        : { text: `${failure}: ${getErrorMessage(error)}`, hasFailed: true },
    );
  }
}

export function useJobs(): typeof jobs {
  const [shown, setShown] = useState(jobs);
  useLayoutEffect(() => {
    const update = (): void => setShown(jobs);
    changes.addEventListener("change", update);
    update();
    return () => changes.removeEventListener("change", update);
  }, []);
  return shown;
}
