import type { Overview } from "../../../features/aggregations/overview.ts";
import { type Field, getQuerySubjects, splitClauses } from "../../../features/search/clauses.ts";
import { hasConditions, hasDates, parseQuery } from "../../../features/search/query.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { formatCount, formatDays } from "../../common/format.ts";

function getClauseValues(query: string, ...fields: (Field | undefined)[]): string {
  return splitClauses(query)
    .filter(({ field, isNegated }) => !isNegated && fields.includes(field))
    .map(({ value }) => value)
    .join(", ");
}

export function formatCloudCaption(text: string): string {
  const [subjects, authors, sites] = [
    getQuerySubjects(text).join(", "),
    getClauseValues(text, "author"),
    getClauseValues(text, "site"),
  ];
  if (subjects) return `Read together with ${subjects}`;
  if (authors) return `What you read by ${authors}`;
  if (sites) return `What you read on ${sites}`;
  const query = parseQuery(text);
  const isDated = hasDates(query) && query.from < query.until;
  return isDated
    ? `What you read about, ${formatDays(query.from, query.until)}`
    : "What you read about";
}

export function formatTimeCaption(text: string): string {
  const subjects = getClauseValues(text, undefined, "topic", "author", "site");
  if (subjects) return `“${subjects}” against all your reading`;
  return hasConditions(parseQuery(text))
    ? "These pages against all your reading"
    : "All your reading";
}

export function formatCountCaption({ matchCount, incompleteReason }: Overview): string {
  return `${incompleteReason ? "At least " : ""}${formatCount(matchCount, "page")}`;
}

export function formatChangeReason(changing: NonNullable<Page["changing"]>): string {
  const { fresh, total, unit, isGradual } = changing;
  const when = isGradual ? "since your early visits" : "on your last visit";
  if (total === 1) return `Its text was new ${when}`;
  const ratio = fresh === total ? "All" : `${fresh.toLocaleString()} of`;
  return `${ratio} ${formatCount(total, unit)} ${fresh === 1 ? "was" : "were"} new ${when}`;
}
