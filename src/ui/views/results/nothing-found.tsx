import type { VNode } from "preact";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { hasConditions, hasDates } from "../../../features/search/query.ts";
import { readTombstoneFilter } from "../../../storage/db/tombstones.ts";
import { ImportOffer } from "../../components/import-offer.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { setRange } from "../search/ranges.tsx";
import { Correction } from "./correction.tsx";
import { MissingLink } from "./missing-link.tsx";
import { PartialMatches } from "./page-list.tsx";

interface Props {
  overview: Overview;
  onChange(query: string): void;
  onIncreaseLimit(): void;
}

function formatHeadline({ query }: Overview): string {
  if (!hasConditions(query)) return "Nothing read in this time";
  return query.words.length > 1 ? "No page has all these words" : "No page matches";
}

export function NothingFound({ overview, onChange, onIncreaseLimit }: Props): VNode {
  const { query, queryText, savedCount, incompleteReason, partial } = overview;
  if (savedCount === 0) return <NothingSaved query={queryText} />;
  if (incompleteReason === "unchecked-phrases") {
    return (
      <div class="empty">
        <h2>None of the likeliest pages has that phrase</h2>
        <button type="button" class="button" onClick={onIncreaseLimit}>
          Look further
        </button>
      </div>
    );
  }
  return (
    <>
      <div class={partial.length > 0 ? "empty brief" : "empty"}>
        <h2>{formatHeadline(overview)}</h2>
        <Correction overview={overview} onChange={onChange} />
        {hasDates(query) && (
          <button type="button" class="button" onClick={() => onChange(setRange(queryText, ""))}>
            Look through all time
          </button>
        )}
        {hasConditions(query) && <MissingLink query={queryText} />}
      </div>
      <PartialMatches overview={overview} />
    </>
  );
}

function NothingSaved({ query }: { query: string }): VNode {
  const { value: tombstoneFilter, isLoading } = useLiveQuery(readTombstoneFilter);
  const hasHiddenPages = tombstoneFilter?.isEmpty === false;
  return (
    <div class="empty" aria-busy={isLoading}>
      <img src="/icons/icon.svg" alt="" width={48} height={48} />
      <h2>{hasHiddenPages ? "Your pages are hidden" : "Go and read something"}</h2>
      <p class="quiet">
        {hasHiddenPages
          ? "They wait to be erased, or for your answer."
          : "Your topics, sites, authors and history appear here from the first page on. Everything stays on this computer."}
      </p>
      {!hasHiddenPages && <ImportOffer />}
      {query !== "" && <MissingLink query={query} />}
    </div>
  );
}
