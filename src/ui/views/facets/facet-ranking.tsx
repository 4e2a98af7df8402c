import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { VisitHistogram } from "../../../features/aggregations/date-histogram.ts";
import {
  createTrendCalculator,
  type FacetSummary,
  type RankedFacetValue,
  readFacetSummary,
} from "../../../features/aggregations/top-facets.ts";
import { addClause, replaceFacetClause } from "../../../features/search/clauses.ts";
import type { FacetField } from "../../../features/search/facet-cache.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { formatCount } from "../../common/format.ts";
import { type Route, serializeRoute } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import { useVirtualRows, VirtualList } from "../../components/virtual-list.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { FACET_VIEWS } from "./facet-list.tsx";
import { Sparkline } from "./sparkline.tsx";

const ROW_HEIGHT = 86;
const VISIBLE_SITE_COUNT = 2;

interface Props {
  kind: FacetField;
  /** That of the league, which names no member. */
  query: string;
  standings: RankedFacetValue[];
  activity: VisitHistogram;
  chosen: string;
  route: Route;
}

export function FacetRanking({ kind, query, standings, activity, chosen, route }: Props): VNode {
  const rows = useVirtualRows(standings.length, ROW_HEIGHT);
  const shown = standings.slice(rows.from, rows.to);
  const getTrend = useMemo(() => createTrendCalculator(activity.visits), [activity]);
  const trends = useMemo(() => shown.map(getTrend), [standings, rows.from, rows.to]);
  const icons = useIcons(kind === "site" ? shown.map(({ name }) => name) : []);
  const profiles = useLiveQuery(
    async (tx) => {
      const found = new Map<string, FacetSummary>();
      // One at a time, so that scrolling goes on between them.
      for (const source of shown)
        found.set(
          source.name,
          await readFacetSummary(
            tx,
            parseQuery(replaceFacetClause(query, kind, source.name)),
            source,
          ),
        );
      return found;
    },
    shown.map(({ name, visitCount }) => `${name} ${visitCount}`),
  );

  const getRow = ({ name, pageIds, visitCount }: RankedFacetValue, trend: number[]): VNode => {
    const facetQuery = replaceFacetClause(query, kind, name);
    const { topics = [], sites = [] } = profiles.value?.get(name) ?? {};
    const facts = [formatCount(visitCount, "visit"), formatCount(pageIds.length, "page")];
    return (
      <>
        <a
          class="league-name with-icon"
          href={serializeRoute({ ...route, q: facetQuery })}
          aria-current={name === chosen}
        >
          {kind === "site" && <SiteIcon site={name} icons={icons} />}
          <bdi>{name}</bdi>
        </a>
        <Sparkline counts={trend} />
        <p class="quiet">
          {(kind === "site" ? facts : [facts[1], ...sites.slice(0, VISIBLE_SITE_COUNT)]).join(
            " · ",
          )}
          {sites.length > VISIBLE_SITE_COUNT && ` and ${sites.length - VISIBLE_SITE_COUNT} more`}
        </p>
        <p class="leading-topics">
          {topics.map((topic) => (
            <a
              key={topic}
              href={serializeRoute({ q: addClause(facetQuery, "topic", topic) })}
              dir="auto"
              tabIndex={-1}
            >
              {topic}
            </a>
          ))}
        </p>
      </>
    );
  };
  return (
    <section class="league">
      <div class="row apart panel-head">
        <h2 class="page-count">{formatCount(standings.length, kind)}</h2>
        <p class="quiet">{kind === "site" ? "Most visited" : "Most read"} first</p>
      </div>
      <ErrorMessage what="Their topics could not be read" cause={profiles.error} />
      <VirtualList
        rows={rows}
        label={FACET_VIEWS[kind].title}
        class="league-list"
        isBusy={profiles.isLoading}
        rowAt={(index) => {
          const rankedValue = standings[index];
          return (
            rankedValue && [rankedValue.name, getRow(rankedValue, trends[index - rows.from] ?? [])]
          );
        }}
      />
    </section>
  );
}
