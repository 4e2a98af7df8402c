import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DeletionPreview } from "../../../features/deletion/preview.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";

interface Props {
  plan: Omit<DeletionPreview, "target">;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

export function describeLoss({
  pageCount,
  trimmedCount,
}: Pick<DeletionPreview, "pageCount" | "trimmedCount">): string {
  if (pageCount + trimmedCount === 0) return "the suggestions";
  if (trimmedCount === 0) return formatCount(pageCount, "page");
  if (pageCount === 0) return `some visits to ${formatCount(trimmedCount, "page")}`;
  return `${formatCount(pageCount, "page")}, and some visits to ${trimmedCount.toLocaleString()} more`;
}

export const isEmptyPreview = (plan: Props["plan"]): boolean =>
  plan.pageCount + plan.trimmedCount + plan.crawlResultCount === 0;

/** The count, before anything is forgotten. */
export function Confirmation({ plan, onConfirm, onClose }: Props): VNode {
  const cancel = useRef<HTMLButtonElement>(null);
  // The button that had the focus is gone, and a second Enter must not confirm.
  useEffect(() => cancel.current?.focus({ preventScroll: true }), []);
  return (
    <div class="row confirmation" role="alert">
      {isEmptyPreview(plan) ? (
        <p>Nothing matches exactly, so there is nothing to forget.</p>
      ) : (
        <ActionButton look="danger" work={() => onConfirm().then(onClose)}>
          Forget {describeLoss(plan)}
        </ActionButton>
      )}
      <button ref={cancel} type="button" class="button" onClick={onClose}>
        Cancel
      </button>
    </div>
  );
}
