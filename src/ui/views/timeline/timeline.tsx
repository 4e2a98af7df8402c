// The selection's visits against all reading. Dragging over it, or a click on a bar, chooses days.

import { max, sum } from "d3-array";
import { scaleSqrt, scaleTime } from "d3-scale";
import { timeMonth, timeYear } from "d3-time";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Day } from "../../../features/aggregations/date-histogram.ts";
import { hasDates } from "../../../features/search/query.ts";
import type { TimeRange } from "../../../storage/db/visit-log.ts";
import { formatCount, formatDays, getDateFormat } from "../../common/format.ts";
import { useSize } from "../../hooks/use-size.ts";
import { type Bar, buildBars } from "./bars.ts";
import { Brush } from "./brush.tsx";
import { computeTicks } from "./ticks.ts";
import "./timeline.css";

const HEIGHT = 60;
const AXIS_HEIGHT = 20;
const MIN_BAR_WIDTH = 4;

interface Props {
  days: readonly Day[];
  range: TimeRange;
  onChoose(from: Date, until: Date): void;
}

export function Timeline(props: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame, "clientWidth");
  return (
    <div ref={frame} class="timeline" style={{ height: `${HEIGHT + AXIS_HEIGHT}px` }}>
      {width > 0 && <Chart {...props} width={width} />}
    </div>
  );
}

function Chart({ days, range, onChoose, width }: Props & { width: number }): VNode {
  const [pointedTime, setPointedTime] = useState(0);
  const { bars, step } = buildBars(days, range, width / MIN_BAR_WIDTH);
  const [start = 0, end = 0] = [bars[0]?.from, bars.at(-1)?.until];
  const x = scaleTime([start, end], [0, width]).clamp(true);
  // Roots keep a few visits visible beside a day of hundreds.
  const y = scaleSqrt([0, max(bars, ({ all }) => all) || 1], [0, HEIGHT - 2]);
  const gap = Math.min(4, width / bars.length / 4);
  const getRect = (bar: Bar, count: number, className: string): VNode | false =>
    count > 0 && (
      <rect
        key={bar.from}
        class={className}
        x={x(bar.from) + gap / 2}
        width={x(bar.until) - x(bar.from) - gap}
        y={HEIGHT - Math.max(2, y(count))}
        height={Math.max(2, y(count))}
        rx={1.5}
      />
    );
  const isInRange = ({ from, until }: Bar): boolean => until > range.from && from < range.until;
  const choose = ([left, right]: [number, number]): void => {
    const [from, until] = [step.round(x.invert(left)), step.round(x.invert(right))];
    const pointed = step.floor(x.invert(Math.min((left + right) / 2, width - 1)));
    if (from < until) onChoose(from, until);
    else onChoose(pointed, step.offset(pointed));
  };
  const pointed = bars.find(({ from, until }) => pointedTime >= from && pointedTime < until);
  const hasRange = hasDates(range);

  return (
    <>
      <svg
        role="img"
        aria-label={`Timeline, ${formatDays(start, end)}: ${describeBar({ all: sum(bars, ({ all }) => all), selected: sum(bars, ({ selected }) => selected) })}`}
        width="100%"
        height="100%"
        onPointerMove={({ clientX, currentTarget }) =>
          setPointedTime(+x.invert(clientX - currentTarget.getBoundingClientRect().left))
        }
        onPointerLeave={() => setPointedTime(0)}
      >
        <g>{bars.map((bar) => getRect(bar, bar.all, "all"))}</g>
        <g opacity={bars.every(({ all, selected }) => all === selected) ? 0.6 : 1}>
          {bars.map((bar) => getRect(bar, bar.selected, isInRange(bar) ? "own" : "own outside"))}
        </g>
        <line x2={width} y1={HEIGHT + 0.5} y2={HEIGHT + 0.5} />
        <g>
          {computeTicks(x).map((tick) => (
            <text key={+tick} x={x(tick)} y={HEIGHT + AXIS_HEIGHT - 4}>
              {formatTick(tick)}
            </text>
          ))}
        </g>
        <Brush
          width={width}
          height={HEIGHT}
          chosen={hasRange ? [x(range.from), x(Math.min(range.until, end))] : undefined}
          onChoose={choose}
        />
      </svg>
      {pointed && (
        <span
          class="count-tip"
          aria-hidden="true"
          style={{
            left: `clamp(100px, ${x(pointedTime)}px, 100% - 100px)`,
            top: `${HEIGHT + 2}px`,
          }}
        >
          {formatDays(pointed.from, pointed.until)}: {describeBar(pointed)}
        </span>
      )}
    </>
  );
}

function describeBar({ all, selected }: Pick<Bar, "all" | "selected">): string {
  return `${selected < all ? `${selected.toLocaleString()} of ` : ""}${formatCount(all, "visit")}`;
}

function formatTick(tick: Date): string {
  if (timeYear(tick) >= tick) return getDateFormat({ year: "numeric" }).format(tick);
  return getDateFormat({
    month: "short",
    day: timeMonth(tick) < tick ? "numeric" : undefined,
  }).format(tick);
}
