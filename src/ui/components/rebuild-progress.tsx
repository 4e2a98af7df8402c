import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sendMessage } from "../../features/messages/send.ts";
import { readRebuild } from "../../storage/db/rebuild-state.ts";
import { formatCount } from "../common/format.ts";
import { useAction } from "../hooks/use-action.ts";
import { useLiveQuery } from "../hooks/use-live-query.ts";
import { ErrorMessage } from "./error-message.tsx";

const REASON_LABELS = {
  cutoff: "Applying the new cutoff. Search works meanwhile.",
  templates: "Grouping your pages into templates again.",
  repair: "Repairing the index. Search lacks some pages until it is done.",
};

export function RebuildProgress({ onlyRepair = false }: { onlyRepair?: boolean }): VNode | null {
  const { run, error } = useAction();
  const { value: rebuild } = useLiveQuery(readRebuild);
  // The worker may have been stopped, and nothing else here would wake it.
  useEffect(() => {
    if (rebuild) run(() => sendMessage("runMaintenance", null));
  }, [rebuild === undefined]);
  const reason = rebuild?.reasons.includes("repair") ? "repair" : rebuild?.reasons[0];
  if (!rebuild || !reason || (onlyRepair && reason !== "repair")) return null;
  if (error) return <ErrorMessage what="The index is not being rebuilt" cause={error} />;
  return (
    <label class="row quiet">
      <progress value={rebuild.done} max={rebuild.total} />
      {REASON_LABELS[reason]} {rebuild.done.toLocaleString()} of{" "}
      {formatCount(rebuild.total, "page")}.
    </label>
  );
}
