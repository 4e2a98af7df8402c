import type { VNode } from "preact";
import { serializeRoute } from "../../common/route.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { isRunning, JOB_NAMES, type JobName, setJob, useJobs } from "../../hooks/jobs.ts";
import { setBackfillJob, useBackfillJob } from "../import/backfill-job.ts";

export function JobNotices(): VNode {
  const jobs = useJobs();
  const rereading = useBackfillJob();
  const stopButtons = (name: JobName): VNode =>
    name === "reread" && rereading ? (
      <>
        <ActionButton work={() => setBackfillJob({ ...rereading, isPaused: true })}>
          Pause
        </ActionButton>
        <ActionButton work={() => setBackfillJob(null)}>Stop</ActionButton>
      </>
    ) : (
      <ActionButton work={async () => jobs[name]?.stop?.()}>Stop</ActionButton>
    );
  return (
    <section class="jobs" aria-label="Progress">
      {JOB_NAMES.map((name) => {
        const job = jobs[name];
        return (
          job && (
            <div key={name} class={`notice ${name} ${job.hasFailed ? "healthError" : ""}`}>
              <p role={isRunning(job) ? undefined : job.hasFailed ? "alert" : "status"}>
                {job.text}
              </p>
              {isRunning(job) && <progress value={job.share} aria-label="Progress" />}
              <div class="row">
                {!isRunning(job) && name === "import" && (
                  <a class="button" href={serializeRoute({})}>
                    See your topics
                  </a>
                )}
                {isRunning(job) ? (
                  name !== "transfer" && stopButtons(name)
                ) : (
                  <ActionButton work={async () => setJob(name, undefined)}>Close</ActionButton>
                )}
              </div>
            </div>
          )
        );
      })}
    </section>
  );
}
