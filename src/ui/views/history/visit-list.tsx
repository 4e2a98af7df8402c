// Every visit, newest first, under its day and its part of the day.

import type { VNode } from "preact";
import type { Visits } from "../../../features/aggregations/date-histogram.ts";
import { readPages } from "../../../storage/db/pages.ts";
import { formatCount, formatLongDay, formatTime } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { getDisplayTitle, PageLink } from "../../components/page-link.tsx";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import { useVirtualRows, VirtualList } from "../../components/virtual-list.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { PageTools } from "../results/page-tools.tsx";

const ROW_HEIGHT = 52;

function getDayPeriod(time: number): string {
  const hour = new Date(time).getHours();
  return hour < 5 ? "Night" : hour < 12 ? "Morning" : hour < 18 ? "Afternoon" : "Evening";
}

export function VisitList({
  visits: { pageIds, times },
  query,
}: {
  visits: Visits;
  query: string;
}): VNode {
  const rows = useVirtualRows(times.length, ROW_HEIGHT, `visits ${query}`);
  const ids = pageIds.slice(rows.from, rows.to);
  const { value: pages = [], error } = useLiveQuery((tx) => readPages(tx, ids), ids);
  const icons = useIcons(pages.map(({ site }) => site));
  const isOneDay = formatLongDay(times[0] ?? 0) === formatLongDay(times.at(-1) ?? 0);

  const rowAt = (index: number): [string, VNode] | undefined => {
    const [time, later] = [times[index], times[index - 1]];
    const page = pages.find(({ id }) => id === pageIds[index]);
    if (time === undefined || !page) return undefined;
    const begins = (getName: (time: number) => string): boolean =>
      later === undefined || getName(later) !== getName(time);
    return [
      `${page.id} ${time}`,
      <>
        {begins(formatLongDay) && <h3 class="day">{formatLongDay(time)}</h3>}
        {isOneDay && begins(getDayPeriod) && <h4 class="caption">{getDayPeriod(time)}</h4>}
        <div class="visit">
          <time class="quiet" dateTime={new Date(time).toISOString()}>
            {formatTime(time)}
          </time>
          <SiteIcon site={page.site} icons={icons} />
          <div>
            <PageLink page={page} />
            <p class="quiet">
              {page.site}
              {page.changing && " · keeps changing"}
            </p>
          </div>
          <PageTools
            page={page}
            query={query}
            target={{ from: time, until: time + 1 }}
            what={`this visit to ${getDisplayTitle(page)}`}
          />
        </div>
      </>,
    ];
  };
  return (
    <section>
      <div class="row panel-head">
        <h2 class="page-count">{formatCount(times.length, "visit")}</h2>
      </div>
      <ErrorMessage what="The pages could not be read" cause={error} />
      <VirtualList rows={rows} label="Pages" class="visit-list" rowAt={rowAt} />
    </section>
  );
}
