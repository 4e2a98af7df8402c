// A restore that another tab is running, or that was interrupted.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sendMessage } from "../../../features/messages/send.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { getExplorerUrl } from "../../common/route.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { isRunning, RESTORE_LOCK, useJobs } from "../../hooks/jobs.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";

export function RestoreNotice(): VNode | null {
  const fileName = useLiveQuery(readSettings).value?.restoreFileName;
  const isRunningHere = isRunning(useJobs().transfer);
  return fileName && !isRunningHere ? <UnfinishedRestore fileName={fileName} /> : null;
}

function UnfinishedRestore({ fileName }: { fileName: string }): VNode | null {
  const [state, setState] = useState<"running" | "interrupted">();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const watchLock = async (): Promise<void> => {
      const { held = [] } = await navigator.locks.query();
      if (held.some(({ name }) => name === RESTORE_LOCK)) setState("running");
      await navigator.locks.request(RESTORE_LOCK, { signal }, () => undefined);
      // A restore that ends well clears the setting before it releases the lock.
      if ((await runReadTransaction(readSettings)).restoreFileName) setState("interrupted");
    };
    watchLock().catch((error) => signal.aborted || reportError(error));
    return () => controller.abort();
  }, []);
  if (!state) return null;
  if (state === "running") {
    return (
      <div class="notice" role="status">
        <p>
          Restoring <bdi>{fileName}</bdi> in another tab. Keep that tab open.
        </p>
        <progress aria-label="Progress" />
      </div>
    );
  }
  return (
    <div class="notice fault" role="status">
      <p>
        The restore of <bdi>{fileName}</bdi> was interrupted, and is incomplete. Choose the file
        again to finish it.
      </p>
      <div class="row">
        <a class="button" href={getExplorerUrl({ view: "settings", find: "Backup" })}>
          Open the backup settings
        </a>
        <ActionButton work={() => sendMessage("changeSettings", { restoreFileName: null })}>
          Dismiss
        </ActionButton>
      </div>
    </div>
  );
}
