import type { VNode } from "preact";
import { sendMessage } from "../../../features/messages/send.ts";
import { createTextMatcher } from "../../../features/search/url-status.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useShowMore } from "../../hooks/use-show-more.tsx";

export function HiddenTopics({ labels, find }: { labels: string[]; find: string }): VNode {
  const [shown, more] = useShowMore(labels.filter(createTextMatcher(find)));
  const { run, error } = useAction();
  return (
    <section class="card">
      <h2>Hidden words</h2>
      <p class="quiet">
        {labels.length > 0
          ? "These stay out of every cloud. Search still finds their pages."
          : "None yet. To hide a word, point at it in a cloud and click its ×, or press Delete on it."}
      </p>
      <ul class="entries" aria-label="Hidden words">
        {shown.map((label) => (
          <li key={label}>
            <strong dir="auto">{label}</strong>
            <button
              type="button"
              class="button"
              aria-label={`Show ${label} again`}
              onClick={() => run(() => sendMessage("setTopicHidden", { label, isHidden: false }))}
            >
              Show again
            </button>
          </li>
        ))}
      </ul>
      {more}
      <ErrorMessage what="The word could not be shown again" cause={error} />
    </section>
  );
}
