// A year of days, the stronger the more was read. Arrow keys move about in it.

import { range as numbers, quantile } from "d3-array";
import { scaleThreshold } from "d3-scale";
import { timeDay, timeYear } from "d3-time";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatIsoDay } from "../../../core/time/days.ts";
import type { Day } from "../../../features/aggregations/date-histogram.ts";
import { hasDates } from "../../../features/search/query.ts";
import type { TimeRange } from "../../../storage/db/visit-log.ts";
import { formatCount, formatLongDay, getDateFormat } from "../../common/format.ts";
import { getLocalWeek } from "../../common/local-week.ts";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import { useSize } from "../../hooks/use-size.ts";

const KEY_OFFSETS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -7,
  ArrowRight: 7,
  Home: -366,
  End: 366,
};

interface Props {
  days: readonly Day[];
  range: TimeRange;
  year: number | undefined;
  onChooseYear(year: number | undefined): void;
  /** Undefined takes the choice back. */
  onChooseDay(day: Date | undefined): void;
}

/** A calendar year, or the year up to today. */
function listDates(year: number | undefined): Date[] {
  const tomorrow = timeDay.offset(timeDay());
  if (year === undefined) return timeDay.range(timeYear.offset(tomorrow, -1), tomorrow);
  return timeDay.range(new Date(year, 0), new Date(year + 1, 0));
}

export function Calendar({ days, range, onChooseYear, onChooseDay, ...given }: Props): VNode {
  const yearAgo = +timeYear.offset(timeDay(), -1);
  const year =
    given.year ?? (range.until <= yearAgo ? new Date(range.until - 1).getFullYear() : undefined);
  const dates = listDates(year);
  const counts = new Map(days.map(({ start, selected }) => [start, selected]));
  const busy = dates.map((date) => counts.get(+date) ?? 0).filter(Boolean);
  // The busiest day has the strongest color, even if it is the only one.
  const getLimit = (ratio: number): number =>
    Math.min((quantile(busy, ratio) ?? 0) + 0.5, Math.max(1, ...busy));
  const getLevel = scaleThreshold([0.5, ...[0.25, 0.55, 0.85].map(getLimit)], numbers(5));
  const hasRange = hasDates(range);
  const isChosen = (date: Date): boolean => hasRange && +date >= range.from && +date < range.until;
  const isOnlyDay = (date: Date): boolean =>
    +date === range.from && +timeDay.offset(date) === range.until;

  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame, "clientWidth");
  const grid = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState<number>();
  const stop = dates.find((date) => +date === focused) ?? dates.findLast(isChosen) ?? dates.at(-1);
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const move = KEY_OFFSETS[event.key];
    if (move === undefined || event.altKey) return;
    event.preventDefault();
    grid.current
      ?.querySelectorAll("button")
      [Math.max(0, Math.min(dates.length - 1, index + move))]?.focus();
  };
  useLayoutEffect(() => {
    // On a narrow screen the year does not fit.
    const day = grid.current?.querySelector<HTMLElement>('[tabindex="0"]');
    frame.current?.scrollTo({ left: (day?.offsetLeft ?? 0) - width / 2 });
  }, [year, width]);

  const [first = new Date()] = dates;
  const week = getLocalWeek();
  const getColumn = (date: Date): number => week.count(first, date) + 2;
  const firstYear = new Date(days[0]?.start ?? 0).getFullYear();
  return (
    <>
      <div ref={frame} class="calendar-frame">
        <fieldset ref={grid} class="calendar" aria-label="Days">
          {[1, 3, 5].map((row) => (
            <span
              key={row}
              class="weekday"
              aria-hidden="true"
              style={{ gridArea: `${row + 2} / 1` }}
            >
              {getDateFormat({ weekday: "short" }).format(timeDay.offset(week(first), row))}
            </span>
          ))}
          {dates
            .filter((date) => date.getDate() === 1 && getColumn(date) < 53)
            .map((date) => (
              <span
                key={`${date}`}
                aria-hidden="true"
                style={{ gridArea: `1 / ${getColumn(date)} / auto / span 3` }}
              >
                {getDateFormat({ month: "short" }).format(date)}
              </span>
            ))}
          {dates.map((date, index) => {
            const count = counts.get(+date) ?? 0;
            const label = `${formatLongDay(date)}: ${formatCount(count, "visit")}`;
            return (
              <button
                key={+date}
                type="button"
                value={formatIsoDay(date)}
                data-level={getLevel(count)}
                title={label}
                aria-label={label}
                aria-pressed={isChosen(date)}
                tabIndex={date === stop ? 0 : -1}
                style={{ gridArea: `${timeDay.count(week(date), date) + 2} / ${getColumn(date)}` }}
                onFocus={() => setFocused(+date)}
                onKeyDown={(event) => onKeyDown(event, index)}
                onClick={() => onChooseDay(isOnlyDay(date) ? undefined : date)}
              />
            );
          })}
        </fieldset>
      </div>
      {(days[0]?.start ?? Infinity) <= yearAgo && (
        <SegmentedControl
          label="Year"
          choices={[
            ...numbers(firstYear, new Date().getFullYear()).map((value) => ({
              label: `${value}`,
              value,
            })),
            { label: "Last 12 months", value: undefined },
          ]}
          chosen={year}
          onChoose={onChooseYear}
        />
      )}
    </>
  );
}
