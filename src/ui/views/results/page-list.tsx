import type { VNode } from "preact";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useIcons } from "../../components/site-icon.tsx";
import { VirtualList } from "../../components/virtual-list.tsx";
import { PageItem } from "./page-item.tsx";
import { useResults } from "./use-results.ts";
import "./page-list.css";

interface Props {
  overview: Overview;
  onIncreaseLimit(): void;
}

export function PageList({ overview, onIncreaseLimit }: Props): VNode {
  const { rows, resultAt, sites, error } = useResults(overview);
  const icons = useIcons(sites);
  return (
    <>
      <VirtualList
        rows={rows}
        label="Pages"
        class="page-list"
        rowAt={(index) => {
          const result = resultAt(index);
          return (
            result && [
              result.page.id,
              <PageItem key="item" {...result} icons={icons} query={overview.queryText} />,
            ]
          );
        }}
      />
      <ErrorMessage what="The rest of the list could not be read" cause={error} />
      {overview.incompleteReason === "unchecked-phrases" && (
        <button type="button" class="button show-more" onClick={onIncreaseLimit}>
          Look further
        </button>
      )}
      <PartialMatches overview={overview} />
    </>
  );
}

export function PartialMatches({ overview }: Pick<Props, "overview">): VNode | null {
  const { partial, queryText } = overview;
  const icons = useIcons(partial.map(({ page }) => page.site));
  if (partial.length === 0) return null;
  return (
    <section class="partial-matches">
      <h2 class="caption">Partial matches</h2>
      <ol class="page-list" aria-label="Partial matches">
        {partial.map((result) => (
          <li key={result.page.id}>
            <PageItem {...result} icons={icons} query={queryText} />
          </li>
        ))}
      </ol>
    </section>
  );
}
