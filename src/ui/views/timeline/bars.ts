// Which stretch of time the timeline shows, and in what steps.

import { type TimeInterval, timeDay, timeMonth, timeYear } from "d3-time";
import { DAY_MS } from "../../../core/time/days.ts";
import type { Day } from "../../../features/aggregations/date-histogram.ts";
import type { TimeRange } from "../../../storage/db/visit-log.ts";
import { getLocalWeek } from "../../common/local-week.ts";

export interface Bar extends TimeRange {
  all: number;
  selected: number;
}

interface Bars {
  bars: Bar[];
  step: TimeInterval;
}

const SHORTEST_MS = 30 * DAY_MS;
/** In a long history, a chosen range is shown with its surroundings: at least this much. */
const ZOOMED_MS = 200 * DAY_MS;

function computeDomain(days: readonly Day[], range: TimeRange, now: number): [Date, Date] {
  const end = +timeDay.offset(timeDay(new Date(Math.max(now, days.at(-1)?.start ?? 0))));
  const start = Math.min(days[0]?.start ?? end, end - SHORTEST_MS);
  const [from, until] = [Math.max(range.from, start), Math.min(range.until, end)];
  const length = Math.min(end - start, Math.max(ZOOMED_MS, (until - from) * 3));
  const last = Math.max(start + length, Math.min(end, (from + until + length) / 2));
  return [new Date(last - length), new Date(last)];
}

/** At most `room` bars, unless even years are too many. */
export function buildBars(
  days: readonly Day[],
  range: TimeRange,
  capacity: number,
  now = Date.now(),
): Bars {
  const [start, end] = computeDomain(days, range, now);
  const step =
    [timeDay, getLocalWeek(), timeMonth].find(
      (interval) => interval.count(start, end) <= capacity,
    ) ?? timeYear;
  const bars = new Map(
    step
      .range(step(start), end)
      .map((from): [number, Bar] => [
        +from,
        { from: +from, until: +step.offset(from), all: 0, selected: 0 },
      ]),
  );
  for (const { start, all, selected } of days) {
    const bar = bars.get(+step(new Date(start)));
    if (!bar) continue;
    bar.all += all;
    bar.selected += selected;
  }
  return { bars: [...bars.values()], step };
}
