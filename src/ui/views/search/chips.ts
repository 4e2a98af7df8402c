// The finished filters of a query, as the search box shows them.

import { type Clause, joinClauses } from "../../../features/search/clauses.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { formatDays } from "../../common/format.ts";
import { isDate, isRange } from "./ranges.tsx";

export interface Chip {
  label: string;
  clauses: Clause[];
}

function createChip(clause: Clause): Chip {
  const { field, value, isNegated } = clause;
  const name = field === "author" ? "by" : field;
  const label = field === "topic" || field === "site" ? value : `${name} ${value}`;
  return { label: isNegated ? `not ${label}` : label, clauses: [clause] };
}

/** All dates make one chip, unless a range button shows them. */
export function createChips(filters: readonly Clause[], hasRangeButtons: boolean): Chip[] {
  const dates = filters.filter(isDate);
  const otherChips = filters.filter((clause) => !isDate(clause)).map(createChip);
  if (dates.length === 0 || (hasRangeButtons && isRange(dates))) return otherChips;
  const { from, until, hints } = parseQuery(joinClauses(dates));
  if (hints.length > 0 || from >= until) return [...otherChips, ...dates.map(createChip)];
  return [...otherChips, { label: formatDays(from, until), clauses: dates }];
}
