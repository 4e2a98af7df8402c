import { BookOpenText, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { DeletionTarget } from "../../../features/deletion/soft-delete.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { moveFocusAfterRemoval } from "../../common/focus.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { getDisplayTitle, getSavedTextUrl } from "../../components/page-link.tsx";

interface Props {
  page: Page;
  query: string;
  /** What the bin forgets, and the words for that. */
  target: DeletionTarget;
  what: string;
}

export function PageTools({ page, query, target, what }: Props): VNode {
  const forget = (): Promise<void> =>
    moveFocusAfterRemoval(() => sendMessage("forget", { ...target, label: getDisplayTitle(page) }));
  return (
    <div class="page-tools">
      <ActionButton look="icon" label={`Forget ${what}`} work={forget}>
        <Trash2 size={16} aria-hidden="true" />
      </ActionButton>
      <a
        class="icon"
        href={getSavedTextUrl(page, query)}
        aria-label={`Saved text of ${getDisplayTitle(page)}`}
        title="Saved text"
      >
        <BookOpenText size={16} aria-hidden="true" />
      </a>
    </div>
  );
}
