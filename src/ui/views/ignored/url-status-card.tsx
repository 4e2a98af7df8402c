// What became of one URL, and what would bring it back.

import type { VNode } from "preact";
import { createAllowRule } from "../../../core/privacy/rules.ts";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { UrlStatus } from "../../../features/search/url-status.ts";
import { formatSkipReason, getOverrideEffect } from "../../common/skip-reason.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { getSavedTextUrl } from "../../components/page-link.tsx";
import { formatChangeReason } from "../results/captions.ts";

function formatUrlStatus({ page, denial }: UrlStatus): string {
  if (denial?.reason === "paused" && !page) return "It is not saved, and Wordtide is paused.";
  if (denial && denial.reason !== "paused")
    return `${page ? "It is no longer updated" : "It is not saved"}: ${formatSkipReason(denial)}.`;
  if (page?.changing)
    return `It keeps changing, so search leaves it out. ${formatChangeReason(page.changing)}.`;
  if (page) return "It is saved.";
  return `It is not saved, and no rule keeps it out. Open it, and it is saved. If you are signed in there, or it looks private or has
    nothing to read, the popup says so.`;
}

export function UrlStatusCard(diagnosis: UrlStatus): VNode {
  const { url, page, denial } = diagnosis;
  const effect = denial && getOverrideEffect(denial);
  return (
    <section class="card diagnosis">
      <h2 dir="auto">{formatDisplayUrl(url)}</h2>
      <p role="status">{formatUrlStatus(diagnosis)}</p>
      <div class="row field">
        {denial?.reason === "rule" && (
          <ActionButton look="primary" work={() => sendMessage("removeRule", denial.pattern)}>
            Remove rule
          </ActionButton>
        )}
        {denial?.reason === "paused" && (
          <ActionButton
            look="primary"
            work={() => sendMessage("changeSettings", { pausedUntil: 0 })}
          >
            Resume
          </ActionButton>
        )}
        {effect && (
          <ActionButton
            look="primary"
            work={() => sendMessage("addRules", [createAllowRule(url, effect)])}
          >
            Save this site{effect === "trust" && " anyway"}
          </ActionButton>
        )}
        {page?.changing && (
          <ActionButton look="primary" work={() => sendMessage("alwaysKeep", page.id)}>
            Always keep
          </ActionButton>
        )}
        {page && (
          <a class="button" href={getSavedTextUrl(page)}>
            Saved text
          </a>
        )}
        <a class="button" href={url} target="_blank" rel="noreferrer">
          Open the page
        </a>
      </div>
    </section>
  );
}
