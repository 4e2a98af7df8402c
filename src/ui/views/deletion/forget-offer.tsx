import type { VNode } from "preact";
import { sendMessage } from "../../../features/messages/send.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";

interface Props {
  pageIds: number[];
  /** Ends the sentence "3 pages already saved …". */
  source: string;
  /** Names the deletion in its undo notice. */
  label: string;
  /** Set if the pages are all those of these sites. */
  sites?: string[];
  onClose(): void;
}

/** A new rule keeps pages out from now on; what it covers already is the user's to decide. */
export function ForgetOffer({ pageIds, source, label, sites, onClose }: Props): VNode {
  const pages = formatCount(pageIds.length, "page");
  return (
    <div class="row" role="status">
      <p>
        {pages} already saved {source}.
      </p>
      <div class="row">
        <ActionButton
          look="danger"
          work={() => sendMessage("forget", { pageIds, label, sites }).then(onClose)}
        >
          Forget {pages}
        </ActionButton>
        <button type="button" class="button" onClick={onClose}>
          Keep
        </button>
      </div>
    </div>
  );
}
