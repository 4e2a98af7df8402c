import type { VNode } from "preact";
import { describeRule } from "../../../core/privacy/describe-rule.ts";
import { formatPattern, type Rule } from "../../../core/privacy/rules.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { createTextMatcher } from "../../../features/search/url-status.ts";
import type { Settings } from "../../../storage/db/settings.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { Switch } from "../../components/switch.tsx";
import { useShowMore } from "../../hooks/use-show-more.tsx";
import { AnonymousCheckSwitch } from "../sign-in/anonymous-check-switch.tsx";
import { RuleForm } from "./rule-form.tsx";

interface Props {
  rules: Rule[];
  find: string;
}

export function IgnoringRules({ rules, find }: Props): VNode {
  const ignoreRules = rules.filter(({ effect }) => !effect);
  return (
    <section class="card">
      <h2>Ignored by your rules</h2>
      <p class="quiet">Nothing at all is stored of a page that a rule covers.</p>
      <RuleForm inForce={ignoreRules} />
      <RuleList label="Ignored by your rules" rules={ignoreRules} find={find} />
    </section>
  );
}

export function AllowingRules({ rules, find, settings }: Props & { settings: Settings }): VNode {
  return (
    <section class="card allowed">
      <h2>Allowed</h2>
      <p class="quiet">What you choose to save from the popup is listed here too.</p>
      <AnonymousCheckSwitch settings={settings} />
      <Switch name="onlyAllowed" settings={settings}>
        Save only the sites that I allow
      </Switch>
      {settings.onlyAllowed && <RuleForm inForce={[]} effect="allow" />}
      <RuleList label="Allowed" rules={rules.filter(({ effect }) => effect)} find={find} />
    </section>
  );
}

function RuleList({ label, rules, find }: Props & { label: string }): VNode {
  const matchesFilter = createTextMatcher(find);
  const found = find ? rules.filter(({ pattern }) => matchesFilter(pattern)) : rules;
  const [shown, more] = useShowMore(found);
  return (
    <>
      {rules.length > shown.length && (
        <p class="caption field" role="status">
          {find && `${found.length.toLocaleString()} of `}
          {formatCount(rules.length, "rule")}
        </p>
      )}
      <ul class="entries" aria-label={label}>
        {shown.map((rule) => (
          <li key={rule.pattern}>
            <div>
              <strong>{formatPattern(rule.pattern)}</strong>
              <p class="quiet">{describeRule(rule)}</p>
            </div>
            <ActionButton
              label={`Remove ${formatPattern(rule.pattern)}`}
              work={() => sendMessage("removeRule", rule.pattern)}
            >
              Remove
            </ActionButton>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
