import type { VNode } from "preact";
import { readVisitHistogram } from "../../../features/aggregations/date-histogram.ts";
import { getListedPages, readFacets } from "../../../features/aggregations/facets.ts";
import { parseQuery } from "../../../features/search/query.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { StickySidebar } from "../../components/sticky-sidebar.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { CloudPanel, limitWordCount } from "../cloud/cloud-panel.tsx";
import { FacetList } from "../facets/facet-list.tsx";
import { Hints } from "../results/hints.tsx";
import { NothingFound } from "../results/nothing-found.tsx";
import { ResultsPanel } from "../results/results-panel.tsx";
import { useOverview } from "../results/use-overview.ts";
import { TimelineBar } from "../timeline/time-bar.tsx";

const CLOUD_WORDS = 80;

export function TopicsView({ route, navigate }: ViewProps): VNode {
  const { q = "", sort } = route;
  const search = (next: string): void => navigate({ ...route, q: next });
  const [live, increaseLimit] = useOverview(q, {
    words: limitWordCount(CLOUD_WORDS),
    listsPages: true,
    findsNews: true,
    isNewestFirst: sort === "newest",
  });
  const overview = live.value;
  // Afterwards, so that the results and the cloud need not wait for them.
  const around = useLiveQuery(
    async (tx) => {
      if (!overview) return undefined;
      const histogram = await readVisitHistogram(tx, parseQuery(overview.queryText));
      return { days: histogram.days, facets: await readFacets(tx, getListedPages(histogram)) };
    },
    overview ? [overview.queryText] : [],
  );
  const { days, facets } = around.value ?? {};
  return (
    <View class="wide" listKey={`${sort} ${q}`} isBusy={live.isLoading || around.isLoading}>
      {overview && overview.savedCount > 0 && (
        <TimelineBar query={q} days={days} onChange={search} />
      )}
      <Hints live={live} onChange={search} />
      {!live.error && <ErrorMessage what="The timeline could not be read" cause={around.error} />}
      {overview?.matchCount === 0 && (
        <NothingFound overview={overview} onChange={search} onIncreaseLimit={increaseLimit} />
      )}
      {overview && overview.matchCount > 0 && (
        <div class={overview.query.words.length > 0 ? "panels list-first" : "panels"}>
          <StickySidebar>
            <CloudPanel
              overview={overview}
              height={Math.max(480, innerHeight - 380)}
              route={route}
              navigate={navigate}
            />
            {facets && (
              <div class="facets">
                <FacetList kind="site" facet={facets.site} route={route} />
                <FacetList kind="author" facet={facets.author} route={route} />
              </div>
            )}
          </StickySidebar>
          <ResultsPanel
            overview={overview}
            onIncreaseLimit={increaseLimit}
            route={route}
            navigate={navigate}
          />
        </div>
      )}
    </View>
  );
}
