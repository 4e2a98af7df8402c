import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseRules, type RuleError } from "../../../core/privacy/parse-rules.ts";
import { includeSubpages, type Rule } from "../../../core/privacy/rules.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { findPageIdsByRules } from "../../../storage/db/pages.ts";
import { formatCount } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { ForgetOffer } from "../deletion/forget-offer.tsx";

const VISIBLE_ERROR_COUNT = 10;
const QUOTE_LENGTH = 80;

interface Props {
  /** Those whose pages may be offered for forgetting. */
  inForce: Rule[];
  effect?: "allow";
}

export function RuleForm({ inForce, effect }: Props): VNode {
  const [text, setText] = useState("");
  const [includesSubpages, setIncludesSubpages] = useState(true);
  const [added, setAdded] = useState(0);
  const [problems, setProblems] = useState<RuleError[]>([]);
  // Worked out live, so that the offer never outlasts a rule that has been removed again.
  const [undecided, setUndecided] = useState<ReadonlySet<string>>(new Set());
  const newRules = inForce.filter(({ pattern }) => undecided.has(pattern));
  const covered = useLiveQuery(
    async (tx) => (newRules.length > 0 ? findPageIdsByRules(tx, newRules) : []),
    newRules.map(({ pattern }) => pattern),
  );
  const offered = covered.isLoading ? [] : (covered.value ?? []);
  const { run, error } = useAction();

  const verb = effect ?? "ignore";

  const add = async (): Promise<void> => {
    const { rules: parsed, problems } = parseRules(text);
    const rules = includesSubpages ? parsed.map(includeSubpages) : parsed;
    await sendMessage(
      "addRules",
      rules.map((rule) => ({ ...rule, effect })),
    );
    // What was not understood stays in the box, to be corrected.
    setText(problems.map((problem) => problem.text).join("\n"));
    setProblems(problems);
    setAdded(rules.length);
    setUndecided(new Set([...undecided, ...rules.map(({ pattern }) => pattern)]));
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    run(add);
  };

  return (
    <form class="rule-form" onSubmit={onSubmit}>
      <label for={`${verb}-rules`}>Sites, pages or wildcards to {verb}, one on each line</label>
      <textarea
        id={`${verb}-rules`}
        rows={3}
        spellcheck={false}
        placeholder={
          effect ? "news.example" : "bank.example\nnews.example/horoscope\nwiki.example/private/*"
        }
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <label class="switch">
        <input
          type="checkbox"
          name="includesSubpages"
          checked={includesSubpages}
          onChange={({ currentTarget }) => setIncludesSubpages(currentTarget.checked)}
        />
        Cover each page and everything under it
      </label>
      <div class="row">
        <button type="submit" class="button primary">
          {effect ? "Allow" : "Add rules"}
        </button>
        <p class="quiet" role="status">
          {added > 0 && `Added ${formatCount(added, "rule")}.`}
        </p>
      </div>
      {problems.slice(0, VISIBLE_ERROR_COUNT).map(({ line, text, cause }) => (
        <ErrorMessage
          key={line}
          what={`Line ${line} of your list was not added`}
          cause={`“${text.slice(0, QUOTE_LENGTH)}” ${cause}.`}
        />
      ))}
      {problems.length > VISIBLE_ERROR_COUNT && (
        <p class="problem">
          All {formatCount(problems.length, "line")} that were not added are still in the box.
        </p>
      )}
      <ErrorMessage what="The rules could not be added" cause={error} />
      {offered.length > 0 && (
        <ForgetOffer
          pageIds={offered}
          source="under these rules"
          sites={newRules.filter(({ kind }) => kind === "site").map(({ pattern }) => pattern)}
          label={newRules.map(({ pattern }) => pattern).join(", ")}
          onClose={() => setUndecided(new Set())}
        />
      )}
    </form>
  );
}
