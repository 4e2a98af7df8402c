// A query's text as a list of clauses, so that the interface can add and remove them.

const FIELDS = ["topic", "site", "author", "kind", "after", "before"] as const;
export type Field = (typeof FIELDS)[number];

export interface Clause {
  /** As typed. */
  source: string;
  field: Field | undefined;
  value: string;
  isQuoted: boolean;
  isNegated: boolean;
}

// An unclosed quote runs to the end, and is plain words until it is closed.
const CLAUSE = new RegExp(
  `(-(?=\\S))?(?:(${FIELDS.join("|")}):)?(?:["“„]([^"“”]*)["“”]?|(\\S*))`,
  "gi",
);

export function splitClauses(query: string): Clause[] {
  return [...query.matchAll(CLAUSE)]
    .filter(([source]) => source !== "")
    .map(([source, minus, field, quoted, bare]) => ({
      source,
      field: field?.toLowerCase() as Field | undefined,
      value: quoted ?? bare ?? "",
      isQuoted: quoted !== undefined && /.["“”]$/.test(source),
      isNegated: minus !== undefined,
    }));
}

export function joinClauses(clauses: readonly Clause[]): string {
  return clauses.map(({ source }) => source).join(" ");
}

export function addClause(query: string, field: Field, value: string): string {
  const bare = value.replace(/["“”„]/g, "");
  return `${field}:${/\s/.test(bare) ? `"${bare}"` : bare} ${query}`.trim();
}

/** In place of any other site or author. */
export function replaceFacetClause(query: string, field: Field, value: string): string {
  const rest = removeClauses(query, (clause) => clause.field === field && !clause.isNegated);
  return addClause(rest, field, value);
}

export function removeClauses(query: string, isDropped: (clause: Clause) => boolean): string {
  return joinClauses(splitClauses(query).filter((clause) => !isDropped(clause)));
}

/** What the query's words and topics name, as they were typed. */
export function getQuerySubjects(queryText: string): string[] {
  return splitClauses(queryText)
    .filter(({ field, isNegated }) => !isNegated && (field === undefined || field === "topic"))
    .map(({ value }) => value);
}

/** The site or author that the query is narrowed to. */
export function getSelectedFacet(query: string, field: Field): string | undefined {
  return splitClauses(query).find((clause) => clause.field === field && !clause.isNegated)?.value;
}
