// The first results come with the overview. The others are read as they are scrolled to.

import { useRef } from "preact/hooks";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { collapseResults } from "../../../features/search/collapse.ts";
import { buildResults, type Result } from "../../../features/search/results.ts";
import { sortPageIds } from "../../../features/search/top-k.ts";
import { useVirtualRows, type VirtualRows } from "../../components/virtual-list.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";

const ROW_HEIGHT = 112;

interface Results {
  rows: VirtualRows;
  resultAt(index: number): Result | undefined;
  sites: string[];
  error: string | undefined;
}

export function useResults({
  results: first,
  query,
  queryText,
  pages,
  listedCount,
}: Overview): Results {
  const later = useRef<{ ids: number[]; results: Map<number, Result> }>(undefined);
  const count = first.length + (later.current?.ids.length ?? pages.size - listedCount);
  const rows = useVirtualRows(count, ROW_HEIGHT, `pages ${query.isNewestFirst} ${queryText}`);
  const [from = 0, to = 0] = [rows.from, rows.to].map((index) => Math.max(0, index - first.length));
  const order = useRef<{ pages: object; ids: number[] }>(undefined);

  const live = useLiveQuery(
    async (tx) => {
      if (to === 0) return undefined;
      if (order.current?.pages !== pages) {
        const listed = new Set(first.flatMap(({ group }) => group.map(({ id }) => id)));
        const ids = await sortPageIds(tx, query, pages);
        order.current = { pages, ids: ids.filter((id) => !listed.has(id)) };
      }
      const { ids, pages: shown } = await collapseResults(tx, order.current.ids, from, to);
      order.current.ids = ids;
      const results = await buildResults(
        tx,
        query,
        shown.map((page) => ({ page })),
      );
      return { ids, results: new Map(results.map((result) => [result.page.id, result])) };
    },
    [from, to, query.now],
  );
  if (live.value) later.current = live.value;
  else if (order.current?.pages !== pages) later.current = undefined;
  return {
    rows,
    resultAt: (index) =>
      first[index] ?? later.current?.results.get(later.current.ids[index - first.length] ?? 0),
    sites: [...first, ...(later.current?.results.values() ?? [])].map(({ page }) => page.site),
    error: live.error,
  };
}
