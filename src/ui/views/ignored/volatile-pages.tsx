import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { PageLink } from "../../components/page-link.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useShowMore } from "../../hooks/use-show-more.tsx";
import { formatChangeReason } from "../results/captions.ts";
import { WhatChanged } from "./what-changed.tsx";

export function VolatilePages({
  pages,
  isFiltered,
}: {
  pages: Page[];
  isFiltered: boolean;
}): VNode {
  const [shown, more] = useShowMore(pages);
  return (
    <section class="card">
      <h2>Ignored: keeps changing</h2>
      <p class="quiet">
        {pages.length > 0
          ? "These stay out of topics and search. Articles that they link to are still saved."
          : isFiltered
            ? "None matches."
            : "None yet. A page whose content gets replaced, such as a front page, will be listed here."}
      </p>
      <ul class="entries" aria-label="Ignored automatically">
        {shown.map((page) => (
          <VolatilePage key={page.id} page={page} />
        ))}
      </ul>
      {more}
    </section>
  );
}

function VolatilePage({ page }: { page: Page }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { run, error } = useAction();
  return (
    <li>
      <div>
        <PageLink page={page}>{formatDisplayUrl(page.address)}</PageLink>
        <p class="quiet">{page.changing && formatChangeReason(page.changing)}</p>
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          See what changed
        </button>
        <button
          type="button"
          class="button"
          onClick={() => run(() => sendMessage("alwaysKeep", page.id))}
        >
          Always keep
        </button>
      </div>
      <ErrorMessage what="The page could not be kept" cause={error} />
      {isOpen && <WhatChanged page={page} />}
    </li>
  );
}
