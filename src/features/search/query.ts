// The one Query that the search box, a click on a word and a date range all make.

import { KINDS } from "../../core/document/kinds.ts";
import { foldText } from "../../core/text/terms.ts";
import { computePhraseKey, MAX_WORD_LENGTH, tokenize } from "../../core/text/tokens.ts";
import { getSite } from "../../core/urls/site.ts";
import { splitClauses } from "./clauses.ts";
import { parseQueryDate } from "./dates.ts";

export interface QueryTerm {
  term: string;
  /** As typed. */
  spelling: string;
  /** Set for the last word typed, which also matches words that begin with it. */
  prefix?: string;
}

export interface Conditions {
  words: QueryTerm[];
  /** Terms that must stand next to each other, joined by spaces. */
  phrases: string[];
  topics: string[];
  sites: string[];
  authors: string[];
  kinds: string[];
  /** No site or author is completed from a prefix. */
  isExact?: boolean;
}

export interface Query extends Conditions {
  /** A page that meets any of these is left out. */
  excluded: Conditions[];
  /** The first and the first-after-last moment of visiting. */
  from: number;
  until: number;
  now: number;
  /** Even where its words or topics could rank the pages. */
  isNewestFirst?: boolean | undefined;
  /** What could not be understood, in words for the user. */
  hints: string[];
}

const createEmptyConditions = (): Conditions => ({
  words: [],
  phrases: [],
  topics: [],
  sites: [],
  authors: [],
  kinds: [],
});

export function parseQuery(text: string, now = new Date()): Query {
  const query: Query = {
    ...createEmptyConditions(),
    excluded: [],
    from: 0,
    until: Infinity,
    now: now.getTime(),
    hints: [],
  };
  const clauses = splitClauses(text).filter(({ value }) => value.trim() !== "");
  const lastTyped = clauses.findLast(({ field }) => field === undefined);
  for (const clause of clauses) {
    const { field, value, isQuoted, isNegated } = clause;
    if (field === "after" || field === "before") {
      const date = parseQueryDate(value, now);
      if ("problem" in date) query.hints.push(date.problem);
      else if ((field === "after") !== isNegated) query.from = Math.max(query.from, date.time);
      else query.until = Math.min(query.until, date.time);
      continue;
    }
    const conditions = isNegated ? createEmptyConditions() : query;
    if (field === "topic") conditions.topics.push(computePhraseKey(value));
    else if (field === "site") conditions.sites.push(parseSite(value));
    else if (field === "author") conditions.authors.push(value);
    else if (field === "kind") conditions.kinds.push(parseKind(value, query.hints));
    else addText(conditions, value, isQuoted, clause === lastTyped && !isQuoted && !isNegated);
    if (isNegated && hasConditions(conditions)) query.excluded.push(conditions);
  }
  if (lastTyped && !hasConditions(query) && query.excluded.length === 0) {
    query.hints.push(
      `Nothing to search for: symbols and words over ${MAX_WORD_LENGTH} letters are not indexed.`,
    );
  }
  return query;
}

/** For deletion, which must not select what merely begins with a word. Exclusions stay as wide as they were. */
export function toExactQuery(query: Query): Query {
  return {
    ...query,
    isExact: true,
    words: query.words.map(({ term, spelling }) => ({ term, spelling })),
  };
}

export function hasConditions({ words, topics, sites, authors, kinds }: Conditions): boolean {
  return words.length + topics.length + sites.length + authors.length + kinds.length > 0;
}

export const canRank = ({ words, topics }: Query): boolean => words.length + topics.length > 0;

export function hasDates({ from, until }: Pick<Query, "from" | "until">): boolean {
  return from > 0 || until < Infinity;
}

export function isMatchAll(query: Query): boolean {
  return !hasConditions(query) && !hasDates(query) && query.excluded.length === 0;
}

function addText(conditions: Conditions, text: string, isPhrase: boolean, isLast: boolean): void {
  const tokens = tokenize(text);
  for (const token of tokens) {
    const { term, spelling } = token;
    const isOpen = isLast && token === tokens.at(-1);
    conditions.words.push(
      isOpen ? { term, spelling, prefix: foldText(spelling) } : { term, spelling },
    );
  }
  if (isPhrase && tokens.length > 1) conditions.phrases.push(computePhraseKey(text));
}

function parseKind(text: string, hints: string[]): string {
  const typed = text.toLowerCase().replace(/s$/, "");
  const kind = KINDS.find((kindName) => kindName.startsWith(typed));
  if (!kind) hints.push(`“${text}” is not a kind of page. The kinds are ${KINDS.join(", ")}.`);
  return kind ?? text;
}

function parseSite(text: string): string {
  const url = text.includes("://") ? text : `https://${text}`;
  return URL.canParse(url) ? getSite(url) : text;
}
