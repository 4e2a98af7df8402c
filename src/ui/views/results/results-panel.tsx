// The explorer's page list, with its count and its tools.

import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { previewQueryDeletion } from "../../../features/deletion/preview.ts";
import { canRank, isMatchAll } from "../../../features/search/query.ts";
import type { ViewProps } from "../../common/route.ts";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import { ForgetButton } from "../deletion/forget-button.tsx";
import { ExportButtons } from "../export/export-buttons.tsx";
import { formatCountCaption } from "./captions.ts";
import { MissingLink } from "./missing-link.tsx";
import { PageList } from "./page-list.tsx";

const ORDERS = [
  { label: "Best match", value: undefined },
  { label: "Newest", value: "newest" },
];

interface Props extends ViewProps {
  overview: Overview;
  onIncreaseLimit(): void;
}

export function ResultsPanel({ overview, onIncreaseLimit, route, navigate }: Props): VNode {
  const { query, queryText } = overview;
  return (
    <section class="results-panel">
      <div class="row apart panel-head">
        <h2 class="page-count">{formatCountCaption(overview)}</h2>
        <div class="row tight">
          {canRank(query) && (
            <SegmentedControl
              label="Order"
              choices={ORDERS}
              chosen={route.sort}
              onChoose={(sort) => navigate({ ...route, sort })}
            />
          )}
          <ExportButtons key={`export ${queryText}`} query={query} />
          {!isMatchAll(query) && (
            <ForgetButton
              key={queryText}
              look="icon"
              label="Forget these…"
              plan={(tx) => previewQueryDeletion(tx, queryText)}
            >
              <Trash2 size={16} aria-hidden="true" />
            </ForgetButton>
          )}
        </div>
      </div>
      <PageList
        key={`${query.isNewestFirst} ${queryText}`}
        overview={overview}
        onIncreaseLimit={onIncreaseLimit}
      />
      <MissingLink query={queryText} />
    </section>
  );
}
