import type { ComponentChildren, VNode } from "preact";
import type { Day } from "../../../features/aggregations/date-histogram.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { formatTimeCaption } from "../results/captions.ts";
import { DatePicker } from "../search/date-picker.tsx";
import { Ranges, setDays } from "../search/ranges.tsx";
import { Timeline } from "./timeline.tsx";

interface Props {
  query: string;
  onChange(query: string): void;
}

/** A picture of time, under the ways to choose some of it. */
export function TimeBar({
  query,
  onChange,
  children,
}: Props & { children: ComponentChildren }): VNode {
  return (
    <section class="time-bar">
      <div class="row apart">
        <h2 class="caption">{formatTimeCaption(query)}</h2>
        <div class="row tight">
          <Ranges query={query} onChange={onChange} />
          <DatePicker query={query} onChange={onChange} />
        </div>
      </div>
      {children}
    </section>
  );
}

export function TimelineBar({ days = [], ...props }: Props & { days: Day[] | undefined }): VNode {
  const { query, onChange } = props;
  return (
    <TimeBar {...props}>
      <Timeline
        days={days}
        range={parseQuery(query)}
        onChoose={(from, until) => onChange(setDays(query, from, until))}
      />
    </TimeBar>
  );
}
