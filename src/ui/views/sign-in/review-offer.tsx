import type { VNode } from "preact";
import { hash52 } from "../../../core/ml/hash.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { ReviewOffer } from "../../../storage/db/sign-ins.ts";
import { formatCount } from "../../common/format.ts";
import { getExplorerUrl } from "../../common/route.ts";
import { ActionButton } from "../../components/action-button.tsx";

export function ReviewOfferRow({ offer: { host, site, pageIds } }: { offer: ReviewOffer }): VNode {
  const pages = formatCount(pageIds.length, "page");
  return (
    <div class="row apart review-offer">
      <p>
        {pages} from {host} {pageIds.length === 1 ? "was" : "were"} saved earlier, and may be
        private.
      </p>
      <div class="row">
        <a class="button" href={getExplorerUrl({ q: `site:${site}` })}>
          Review
        </a>
        <ActionButton work={() => sendMessage("forget", { pageIds, label: host })}>
          Forget {pages}
        </ActionButton>
        <ActionButton work={() => sendMessage("dismissReviewOffer", hash52(host))}>
          Keep
        </ActionButton>
      </div>
    </div>
  );
}
