import { useState } from "preact/hooks";
import {
  type Overview,
  type OverviewSize,
  readOverview,
} from "../../../features/aggregations/overview.ts";
import { ROWS_PER_BLOCK } from "../../components/virtual-list.tsx";
import { type LiveQuery, useLiveQuery } from "../../hooks/use-live-query.ts";

type OverviewOptions = Omit<OverviewSize, "results"> & { listsPages: boolean };

/** The live answer to a query, and a way to check more pages for its phrases. */
export function useOverview(
  query: string,
  { listsPages, ...size }: OverviewOptions,
): [LiveQuery<Overview>, increaseLimit: () => void] {
  const [asked, setAsked] = useState({ query, results: ROWS_PER_BLOCK });
  const results = !listsPages ? 0 : asked.query === query ? asked.results : ROWS_PER_BLOCK;
  const live = useLiveQuery(
    (tx) => readOverview(tx, query, { ...size, results }),
    [query, results, JSON.stringify(size)],
  );
  return [live, () => setAsked({ query, results: results * 4 })];
}
