import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { previewDeletion } from "../../../features/deletion/preview.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { getRetentionCutoff } from "../../../storage/db/settings.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { describeLoss } from "./confirmation.tsx";

const PERIODS = {
  "for good": 0,
  "5 years": 1826,
  "2 years": 730,
  "1 year": 365,
  "90 days": 90,
  "30 days": 30,
};

/** The list only holds a draft, as arrow keys select each option that they pass. */
export function RetentionForm({ keptDays }: { keptDays: number }): VNode {
  const [draftDays, setDraftDays] = useState<number>();
  const discardDraft = (): void => setDraftDays(undefined);
  return (
    <div class="row field">
      <label class="row">
        Keep what I read
        <select
          name="keptDays"
          value={draftDays ?? keptDays}
          onChange={({ currentTarget }) => setDraftDays(Number(currentTarget.value))}
        >
          {Object.entries(PERIODS).map(([name, days]) => (
            <option key={days} value={days}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {draftDays !== undefined && draftDays !== keptDays && (
        <RetentionConfirmation days={draftDays} onClose={discardDraft} />
      )}
    </div>
  );
}

function RetentionConfirmation({ days, onClose }: { days: number; onClose(): void }): VNode {
  const {
    value: plan,
    error,
    isLoading,
  } = useLiveQuery(
    (tx) => previewDeletion(tx, { from: 0, until: getRetentionCutoff({ keptDays: days }) }),
    [days],
  );
  const deletesVisits = plan !== undefined && plan.pageCount + plan.trimmedCount > 0;
  return (
    <div class="row confirmation" role="status" aria-busy={isLoading}>
      {plan && !isLoading && (
        <ActionButton
          look={deletesVisits ? "danger" : "primary"}
          work={() => sendMessage("setRetention", days).then(onClose)}
        >
          {deletesVisits ? `Forget ${describeLoss(plan)}` : "Apply"}
        </ActionButton>
      )}
      <button type="button" class="button" onClick={onClose}>
        Cancel
      </button>
      <ErrorMessage what="The pages could not be counted" cause={error} />
    </div>
  );
}
