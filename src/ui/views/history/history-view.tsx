import { timeDay } from "d3-time";
import type { VNode } from "preact";
import { readVisitHistogram } from "../../../features/aggregations/date-histogram.ts";
import { parseQuery } from "../../../features/search/query.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { StickySidebar } from "../../components/sticky-sidebar.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { CloudPanel, limitWordCount } from "../cloud/cloud-panel.tsx";
import { Hints, PartialHint } from "../results/hints.tsx";
import { NothingFound } from "../results/nothing-found.tsx";
import { useOverview } from "../results/use-overview.ts";
import { setDays } from "../search/ranges.tsx";
import { TimeBar } from "../timeline/time-bar.tsx";
import { Calendar } from "./calendar.tsx";
import { VisitList } from "./visit-list.tsx";
import "./history.css";

const CLOUD_WORDS = 60;

export function HistoryView({ route, navigate }: ViewProps): VNode {
  const { q = "" } = route;
  const search = (next: string): void => navigate({ ...route, q: next });
  const [live] = useOverview(q, {
    words: limitWordCount(CLOUD_WORDS),
    listsPages: false,
    findsNews: true,
  });
  const history = useLiveQuery(
    async (tx) => ({ query: q, ...(await readVisitHistogram(tx, parseQuery(q))) }),
    [q],
  );
  const [overview, histogram] = [live.value, history.value];
  const hasVisits = histogram !== undefined && histogram.visits.times.length > 0;
  return (
    <View class="wide" listKey={q} isBusy={live.isLoading || history.isLoading}>
      {histogram && histogram.days.length > 0 && (
        <TimeBar query={q} onChange={search}>
          <Calendar
            days={histogram.days}
            range={parseQuery(q)}
            year={Number(route.year) || undefined}
            onChooseYear={(year) => navigate({ ...route, year: year?.toString() })}
            onChooseDay={(day) => search(setDays(q, day, day && timeDay.offset(day)))}
          />
        </TimeBar>
      )}
      <Hints live={live} onChange={search} />
      <PartialHint activity={histogram} />
      {!live.error && <ErrorMessage what="Your history could not be read" cause={history.error} />}
      {histogram && !hasVisits && overview?.matchCount === 0 && (
        <NothingFound
          overview={overview}
          onChange={search}
          onIncreaseLimit={() => navigate({ q })}
        />
      )}
      {hasVisits && (
        <div class={overview?.query.words.length ? "panels list-first" : "panels"}>
          <StickySidebar>
            {overview && (
              <CloudPanel
                overview={overview}
                height={Math.max(380, innerHeight - 400)}
                route={route}
                navigate={navigate}
              />
            )}
          </StickySidebar>
          <VisitList key={histogram.query} query={histogram.query} visits={histogram.visits} />
        </div>
      )}
    </View>
  );
}
