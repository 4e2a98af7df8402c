import type { VNode } from "preact";

interface Props<Value> {
  label: string;
  choices: readonly { label: string; value: Value }[];
  chosen: Value | undefined;
  onChoose(value: Value): void;
}

export function SegmentedControl<Value>({ label, choices, chosen, onChoose }: Props<Value>): VNode {
  return (
    <fieldset class="pills" aria-label={label}>
      {choices.map(({ label, value }) => (
        <button
          key={label}
          type="button"
          class="pill"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
