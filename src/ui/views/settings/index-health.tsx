import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { UNDER_REPAIR_MESSAGE, verifyDatabase } from "../../../features/maintenance/verify.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { writeHealthError } from "../../../platform/browser/health.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { RebuildProgress } from "../../components/rebuild-progress.tsx";
import { useAction } from "../../hooks/use-action.ts";

export function IndexHealth(): VNode {
  const [progress, setProgress] = useState<number>();
  const [faults, setFaults] = useState<string[]>();
  const { run, error } = useAction();
  const check = async (): Promise<void> => {
    setFaults(undefined);
    setProgress(0);
    const found = await verifyDatabase(setProgress).finally(() => setProgress(undefined));
    setFaults(found);
    if (found[0] && found[0] !== UNDER_REPAIR_MESSAGE)
      await writeHealthError({ kind: "index", cause: found[0] });
  };
  const repair = async (): Promise<void> => {
    await sendMessage("repair", null);
    setFaults(undefined);
  };
  const isChecking = progress !== undefined;

  return (
    <section class="card index-health">
      <h2>Word index</h2>
      <p class="quiet">
        Search and topics come from an index of your saved pages. A repair makes it again from them,
        and loses nothing.
      </p>
      <div class="row field">
        <button type="button" class="button" disabled={isChecking} onClick={() => run(check)}>
          Check
        </button>
        <button type="button" class="button" disabled={isChecking} onClick={() => run(repair)}>
          Repair
        </button>
        {isChecking && <progress value={progress} aria-label="Checking" />}
        <p role="status" class={faults?.length ? "problem" : undefined}>
          {faults && (faults.join(" ") || "The index matches your pages.")}
        </p>
      </div>
      <RebuildProgress />
      <ErrorMessage what="That did not work" cause={error} />
    </section>
  );
}
