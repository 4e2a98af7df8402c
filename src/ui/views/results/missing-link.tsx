import type { VNode } from "preact";
import { splitClauses } from "../../../features/search/clauses.ts";
import { getExplorerUrl } from "../../common/route.ts";

/** Takes the same words to the ignore lists. */
export function MissingLink({ query }: { query: string }): VNode {
  const find = splitClauses(query)
    .filter(({ field, isNegated }) => !isNegated && [undefined, "topic", "site"].includes(field))
    .map(({ value }) => value)
    .join(" ");
  return (
    <p class="missing-link">
      <a href={getExplorerUrl({ view: "ignored", find })}>Missing a page?</a>
    </p>
  );
}
