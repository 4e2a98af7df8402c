import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeletionPreview } from "../../../features/deletion/preview.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { runReadTransaction, type TransactionCallback } from "../../../storage/db/database.ts";
import { ActionButton, type ButtonProps } from "../../components/action-button.tsx";
import { Confirmation } from "./confirmation.tsx";

export function ForgetButton({
  plan: makePlan,
  ...button
}: ButtonProps & { plan: TransactionCallback<DeletionPreview> }): VNode {
  const [plan, setPlan] = useState<DeletionPreview>();
  return plan ? (
    <Confirmation
      plan={plan}
      onConfirm={() => sendMessage("forget", plan.target)}
      onClose={() => setPlan(undefined)}
    />
  ) : (
    <ActionButton {...button} work={() => runReadTransaction(makePlan).then(setPlan)} />
  );
}
