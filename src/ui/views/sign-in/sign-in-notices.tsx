// One notice for each host with pending pages, or with older pages to review.

import { group, sort } from "d3-array";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createAnonymousCheckFilter } from "../../../core/privacy/capture-policy.ts";
import { readPolicy } from "../../../storage/db/settings.ts";
import { readReviewOffers } from "../../../storage/db/sign-ins.ts";
import { formatCount } from "../../common/format.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { AnonymousCheckExplanation } from "./anonymous-check-switch.tsx";
import { HostQuestion } from "./host-question.tsx";
import { ReviewOfferRow } from "./review-offer.tsx";
import { usePendingPages } from "./use-pending-pages.ts";
import "./sign-in.css";

interface Props {
  maxCount: number;
  /** Comes first. Otherwise the host that was visited last does. */
  preferredHost?: string | undefined;
}

export function SignInNotices({ maxCount, preferredHost }: Props): VNode | null {
  const [isExpanded, setExpanded] = useState(false);
  const pendingPages = usePendingPages();
  const { value } = useLiveQuery((tx) => Promise.all([readPolicy(tx), readReviewOffers(tx)]));
  if (!value) return null;
  const [policy, offers] = value;
  const isBeingChecked = createAnonymousCheckFilter(policy);
  const undecided = pendingPages
    .filter(({ url, checkError }) => checkError || !isBeingChecked(url))
    .reverse();
  const pagesByHost = group(undecided, ({ host }) => host);
  const hosts = sort(
    new Set([...pagesByHost.keys(), ...offers.map(({ host }) => host)]),
    (host) => host !== preferredHost,
  );
  const shownHosts = isExpanded ? hosts : hosts.slice(0, maxCount);
  const hiddenCount = hosts.length - shownHosts.length;
  const lastAskedHost = shownHosts.findLast((host) => pagesByHost.has(host));
  if (hosts.length === 0) return null;
  return (
    <div class="sign-in-notices">
      {shownHosts.map((host) => {
        const pages = pagesByHost.get(host);
        const offer = offers.find((candidate) => candidate.host === host);
        return (
          <section key={host} class="notice sign-in" aria-label={`Signed in at ${host}`}>
            {pages && <HostQuestion host={host} pages={pages} />}
            {host === lastAskedHost && <AnonymousCheckExplanation />}
            {offer && <ReviewOfferRow offer={offer} />}
          </section>
        );
      })}
      {hiddenCount > 0 && (
        <div class="notice sign-in more-hosts">
          <button type="button" class="pill" onClick={() => setExpanded(true)}>
            Show {formatCount(hiddenCount, "more site")}
          </button>
        </div>
      )}
    </div>
  );
}
