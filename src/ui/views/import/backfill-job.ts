// Whether old pages are being read again is a setting. One explorer tab carries it out.

import { useEffect } from "preact/hooks";
import { sendMessage } from "../../../features/messages/send.ts";
import { listFailedFetches } from "../../../features/transfer/import/fetch-queue.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readSettings, type Settings } from "../../../storage/db/settings.ts";
import { formatCount } from "../../common/format.ts";
import { runJob } from "../../hooks/jobs.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";

const HIDDEN_TAB_WAIT_MS = 1000;

type BackfillJob = Settings["rereading"];

export const setBackfillJob = (rereading: BackfillJob): Promise<unknown> =>
  sendMessage("changeSettings", { rereading });

export function useBackfillJob(): BackfillJob {
  const rereading = useLiveQuery(readSettings).value?.rereading ?? null;
  const startedAt = rereading?.isPaused === false ? rereading.startedAt : undefined;
  useEffect(() => {
    if (startedAt === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    const ask = (): Promise<unknown> =>
      navigator.locks
        .request("reread", { signal }, () => runBackfillJob(startedAt, signal))
        .catch(() => undefined);
    // The tab on show goes first, so that the progress is seen. Another takes over when it closes.
    const timer = setTimeout(ask, document.hidden ? HIDDEN_TAB_WAIT_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [startedAt]);
  return rereading;
}

function runBackfillJob(startedAt: number, ended: AbortSignal): Promise<void> {
  return runJob(
    "reread",
    "Reading again has paused",
    async (report, signal) => {
      const { runBackfill } = await import("../../../features/backfill/run-backfill.ts");
      let total = 0;
      const onProgress = (left: number): void => {
        total = Math.max(total, left);
        report(
          `Reading old pages again: ${formatCount(left, "page")} to go. It goes on while a tab of Wordtide is open.`,
          1 - left / (total || 1),
        );
      };
      await runBackfill(startedAt, signal, onProgress).catch(async (error) => {
        if (!signal.aborted) await setBackfillJob({ startedAt, isPaused: true });
        throw error;
      });
      const { length } = await runReadTransaction(listFailedFetches);
      await setBackfillJob(null);
      return length > 0
        ? `Reading again is done, but ${formatCount(length, "page")} could not be read.`
        : "Your old pages have been read again.";
    },
    ended,
  );
}
