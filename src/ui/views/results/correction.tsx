import type { VNode } from "preact";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { removeClauses } from "../../../features/search/clauses.ts";

interface Props {
  overview: Overview;
  onChange(query: string): void;
}

export function Correction({ overview: { correction }, onChange }: Props): VNode | null {
  if (!correction) return null;
  return (
    <p class="correction" role="status">
      Did you mean{" "}
      <button type="button" onClick={() => onChange(correction)}>
        <bdi>{removeClauses(correction, ({ field }) => field !== undefined)}</bdi>
      </button>
      ?
    </p>
  );
}
