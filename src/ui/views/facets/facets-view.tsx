// Sites, or authors: the league of them beside the one that is chosen.

import type { VNode } from "preact";
import { readVisitHistogram } from "../../../features/aggregations/date-histogram.ts";
import { getListedPages, readFacet } from "../../../features/aggregations/facets.ts";
import { readTopFacetValues } from "../../../features/aggregations/top-facets.ts";
import {
  getSelectedFacet,
  removeClauses,
  replaceFacetClause,
} from "../../../features/search/clauses.ts";
import type { FacetField } from "../../../features/search/facet-cache.ts";
import { parseQuery } from "../../../features/search/query.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { isSideBySide, StickySidebar } from "../../components/sticky-sidebar.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { Hints, PartialHint } from "../results/hints.tsx";
import { NothingFound } from "../results/nothing-found.tsx";
import { useOverview } from "../results/use-overview.ts";
import { TimelineBar } from "../timeline/time-bar.tsx";
import { FacetDetails } from "./facet-details.tsx";
import { FacetRanking } from "./facet-ranking.tsx";

const CLOUD_WORDS = 50;

export const SitesView = (props: ViewProps): VNode => <FacetsView kind="site" {...props} />;
export const AuthorsView = (props: ViewProps): VNode => <FacetsView kind="author" {...props} />;

function FacetsView({ kind, route, navigate }: ViewProps & { kind: FacetField }): VNode {
  const { q = "" } = route;
  const search = (next: string): void => navigate({ ...route, q: next });
  // The league stays whole while one of its members is chosen.
  const chosen = getSelectedFacet(q, kind);
  const wide = removeClauses(q, ({ field, isNegated }) => field === kind && !isNegated);
  const ranking = useLiveQuery(
    async (tx) => {
      const histogram = await readVisitHistogram(tx, parseQuery(wide));
      return {
        query: wide,
        activity: histogram,
        standings: await readTopFacetValues(tx, kind, histogram),
      };
    },
    [wide],
  );
  const name = chosen ?? ranking.value?.standings[0]?.name;
  const narrow = chosen || name === undefined ? q : replaceFacetClause(q, kind, name);
  const [live] = useOverview(narrow, {
    words: name ? CLOUD_WORDS : 0,
    listsPages: false,
  });
  const around = useLiveQuery(
    async (tx) => {
      if (name === undefined) return undefined;
      const histogram = await readVisitHistogram(tx, parseQuery(narrow));
      const other = kind === "site" ? "author" : "site";
      return { days: histogram.days, facet: await readFacet(tx, other, getListedPages(histogram)) };
    },
    [narrow],
  );
  const overview = live.value;
  const isEmpty = ranking.value?.standings.length === 0;

  return (
    <View
      class="wide"
      listKey={isSideBySide() ? wide : q}
      isBusy={ranking.isLoading || live.isLoading || around.isLoading}
    >
      {overview && overview.savedCount > 0 && (
        <TimelineBar
          query={q}
          days={(chosen ? around.value : ranking.value?.activity)?.days}
          onChange={search}
        />
      )}
      <Hints live={live} onChange={search} />
      <PartialHint activity={ranking.value?.activity} />
      {!live.error && (
        <ErrorMessage what="The list could not be read" cause={ranking.error ?? around.error} />
      )}
      {isEmpty && overview?.matchCount === 0 && (
        <NothingFound
          overview={overview}
          onChange={search}
          onIncreaseLimit={() => navigate({ q })}
        />
      )}
      {isEmpty && kind === "author" && overview && overview.matchCount > 0 && (
        <div class="empty">
          <h2>None of these pages names an author</h2>
          <p class="quiet">Authors come from bylines, and from who began a thread.</p>
        </div>
      )}
      {ranking.value && !isEmpty && name !== undefined && (
        <div class={chosen ? "panels" : "panels list-alone"}>
          <StickySidebar>
            {overview && (
              <FacetDetails
                kind={kind}
                name={name}
                overview={overview}
                facet={around.value?.facet}
                route={{ ...route, q: narrow }}
                navigate={navigate}
              />
            )}
          </StickySidebar>
          <FacetRanking
            key={ranking.value.query}
            kind={kind}
            chosen={name}
            route={route}
            {...ranking.value}
          />
        </div>
      )}
    </View>
  );
}
