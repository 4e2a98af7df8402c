import type { VNode } from "preact";
import type { VisitHistogram } from "../../../features/aggregations/date-histogram.ts";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { ErrorMessage } from "../../components/error-message.tsx";
import { RebuildProgress } from "../../components/rebuild-progress.tsx";
import type { LiveQuery } from "../../hooks/use-live-query.ts";
import { Correction } from "./correction.tsx";

interface Props {
  live: LiveQuery<Overview>;
  onChange(query: string): void;
}

/** What went wrong with a query, or with reading its answer. */
export function Hints({ live: { value, error }, onChange }: Props): VNode {
  const { incompleteReason, query } = value ?? {};
  return (
    <>
      {error && (
        <div class="row">
          <ErrorMessage what="Your pages could not be read" cause={error} />
          <ActionButton work={() => sendMessage("repair", null)}>Repair the index</ActionButton>
        </div>
      )}
      <RebuildProgress onlyRepair />
      {query?.hints.map((hint) => (
        <p key={hint} class="problem" role="status">
          {hint}
        </p>
      ))}
      {incompleteReason === "short-prefix" && (
        <p class="quiet" role="status">
          Type another letter to search your oldest pages too.
        </p>
      )}
      {value && value.matchCount > 0 && <Correction overview={value} onChange={onChange} />}
    </>
  );
}

export function PartialHint({ activity }: { activity: VisitHistogram | undefined }): VNode | null {
  if (!activity?.isPartial) return null;
  return (
    <p class="quiet" role="status">
      Only the likeliest pages were checked for the phrase. Add a word to narrow them down.
    </p>
  );
}
