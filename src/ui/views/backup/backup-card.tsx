import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Settings } from "../../../storage/db/settings.ts";
import { formatMoment } from "../../common/format.ts";
import { Switch } from "../../components/switch.tsx";
import { isRunning, useJobs } from "../../hooks/jobs.ts";
import { runBackupJob, runRestoreJob } from "./transfer-jobs.ts";

export function BackupCard({ settings }: { settings: Settings }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const isTransferring = isRunning(useJobs().transfer);
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (file) await runRestoreJob(file);
    // Otherwise choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <section class="card backup">
      <h2>Backup</h2>
      <p class="quiet">
        Uninstalling Wordtide erases everything. A backup is one file, which is not encrypted.
        Restoring adds to what is here, so it also joins two computers.{" "}
        {settings.backedUpAt
          ? `Last backup: ${formatMoment(settings.backedUpAt)}.`
          : "You have made no backup yet."}
      </p>
      <div class="row field">
        <button
          type="button"
          class="button primary"
          disabled={isTransferring}
          onClick={runBackupJob}
        >
          Back up
        </button>
        <button
          type="button"
          class="button"
          disabled={isTransferring}
          onClick={() => picker.current?.click()}
        >
          Restore…
        </button>
        <input
          ref={picker}
          type="file"
          aria-label="Backup to restore"
          hidden
          onChange={({ currentTarget }) => restore(currentTarget)}
        />
      </div>
      <Switch name="backsUpWeekly" settings={settings}>
        Save a backup to my downloads every week
      </Switch>
    </section>
  );
}
