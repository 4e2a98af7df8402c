// Any range of days, for the keyboard too.

import { timeDay } from "d3-time";
import { CalendarRange } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatIsoDay } from "../../../core/time/days.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { setDays } from "./ranges.tsx";

interface Props {
  query: string;
  onChange(query: string): void;
}

export function DatePicker({ query, onChange }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { from, until } = parseQuery(query);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const days = [...new FormData(form.current ?? undefined).values()].map(String);
    // Dates in the wrong order can only mean the days between them.
    const [first, last] = (days.includes("") ? days : days.sort()).map((day) =>
      day ? new Date(`${day}T00:00`) : undefined,
    );
    form.current?.hidePopover();
    onChange(setDays(query, first, last && timeDay.offset(last)));
  };
  const field = (label: string, time: number | undefined): VNode => (
    <label key={`${label} ${time}`}>
      {label}
      <input
        type="date"
        name={label}
        min="1990-01-01"
        max="9999-12-30"
        defaultValue={time ? formatIsoDay(time) : ""}
      />
    </label>
  );
  return (
    <>
      <button type="button" class="pill with-icon" popovertarget="dates">
        <CalendarRange size={14} aria-hidden="true" />
        Dates
      </button>
      <form ref={form} id="dates" class="date-picker" popover="auto" onSubmit={onSubmit}>
        {field("From", from)}
        {field("To", until < Infinity ? until - 1 : undefined)}
        <button type="submit" class="button primary">
          Show
        </button>
      </form>
    </>
  );
}
