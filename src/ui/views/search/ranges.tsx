import type { VNode } from "preact";
import { formatIsoDay } from "../../../core/time/days.ts";
import {
  type Clause,
  joinClauses,
  removeClauses,
  splitClauses,
} from "../../../features/search/clauses.ts";
import { SegmentedControl } from "../../components/segmented-control.tsx";

export const WEEK = "after:7d";

const RANGES = [
  { label: "Today", value: "after:today" },
  { label: "Week", value: WEEK },
  { label: "Month", value: "after:30d" },
  { label: "90 days", value: "after:90d" },
  { label: "All", value: "" },
];

export const isDate = ({ field }: Clause): boolean => field === "after" || field === "before";

/** Whether one of the range buttons shows these dates, so that they need no chip. */
export function isRange(dates: readonly Clause[]): boolean {
  return RANGES.some(({ value }) => value === joinClauses(dates));
}

export function setRange(query: string, range: string): string {
  return `${removeClauses(query, isDate)} ${range}`.trim();
}

/** `until` is the day after the last. Either end may be open. */
export function setDays(query: string, from: Date | undefined, until: Date | undefined): string {
  const clauses = [from && `after:${formatIsoDay(from)}`, until && `before:${formatIsoDay(until)}`];
  return setRange(query, clauses.filter(Boolean).join(" "));
}

interface Props {
  query: string;
  onChange(query: string): void;
}

export function Ranges({ query, onChange }: Props): VNode {
  return (
    <SegmentedControl
      label="Time range"
      choices={RANGES}
      chosen={joinClauses(splitClauses(query).filter(isDate))}
      onChoose={(range) => onChange(setRange(query, range))}
    />
  );
}
