import { groups } from "d3-array";
import type { VNode } from "preact";
import { DEFAULT_RULES } from "../../../core/privacy/default-rules.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { createTextMatcher } from "../../../features/search/url-status.ts";
import { formatCount } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";

export function DefaultRules({
  dropped,
  find,
}: {
  dropped: readonly string[];
  find: string;
}): VNode {
  const matchesFilter = createTextMatcher(find);
  const shown = DEFAULT_RULES.filter(({ pattern, subject }) =>
    matchesFilter(`${pattern}|${subject}`),
  );
  const { run, error } = useAction();
  const toggle = (pattern: string): Promise<unknown> => {
    const remaining = dropped.filter((droppedPattern) => droppedPattern !== pattern);
    const droppedDefaults = dropped.includes(pattern) ? remaining : [...remaining, pattern];
    return sendMessage("changeSettings", { droppedDefaults });
  };
  return (
    <section class="card">
      <h2>Private by default</h2>
      <p class="quiet">
        Wordtide skips sign-in and payment forms, and asks before it saves a page on which you are
        signed in. These addresses are skipped whatever they show.
      </p>
      <details open={find !== "" && shown.length > 0}>
        <summary>
          {formatCount(
            shown.filter(({ pattern }) => !dropped.includes(pattern)).length,
            "default rule",
          )}
          {find && " matching"}
        </summary>
        {groups(shown, ({ subject }) => subject).map(([subject, rules]) => (
          <fieldset key={subject} class="default-rules">
            <legend class="caption">{subject}</legend>
            {rules.map(({ pattern }) => (
              <label key={pattern} class="switch">
                <input
                  type="checkbox"
                  value={pattern}
                  checked={!dropped.includes(pattern)}
                  onClick={() => run(() => toggle(pattern))}
                />
                {pattern}
              </label>
            ))}
          </fieldset>
        ))}
      </details>
      <ErrorMessage what="The list was not changed" cause={error} />
    </section>
  );
}
