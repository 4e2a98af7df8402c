// The pages that a list shows, each with its snippet.

import { readTexts } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { mapWithYield } from "../../storage/db/yield.ts";
import { createClusterFilter, readCluster } from "../../storage/documents/duplicate-clusters.ts";
import { parseQuery, type Query } from "./query.ts";
import { findPartialMatches, relaxQuery } from "./relaxed-query.ts";
import { executeQuery, type SearchResult } from "./searcher.ts";
import { createSnippetBuilder, type Snippet } from "./snippet.ts";
import { collectTopPages } from "./top-k.ts";

interface Match {
  page: Page;
  /** For a partial match, the words that it lacks. */
  missing?: string[];
}

interface MatchWithSnippet extends Match {
  snippet: Snippet;
}

export interface Result extends MatchWithSnippet {
  /** It, its copies and the other pages of its thread. */
  group: Page[];
}

export interface ResultLists {
  /** The first of the matching pages. */
  results: Result[];
  /** How many pages those stand for. */
  listedCount: number;
  partial: Result[];
}

export async function readResultLists(
  tx: Transaction,
  query: Query,
  selection: SearchResult,
  count: number,
): Promise<ResultLists> {
  if (count === 0) return { results: [], listedCount: 0, partial: [] };
  const all = await buildResults(tx, query, await findBestMatches(tx, query, selection, count));
  return {
    results: all.filter(({ missing }) => !missing),
    listedCount: Math.min(count, selection.pages.size),
    partial: all.filter(({ missing }) => missing),
  };
}

/** A few pages for the address bar. */
export async function findSuggestions(
  tx: Transaction,
  text: string,
  count: number,
): Promise<MatchWithSnippet[]> {
  const query = parseQuery(text);
  const matches = await findBestMatches(tx, query, await executeQuery(tx, query, count), count);
  return addSnippets(tx, query, matches.slice(0, count));
}

/** Full matches, and then partial ones. The best page of a group stands for it. */
async function findBestMatches(
  tx: Transaction,
  query: Query,
  selection: SearchResult,
  count: number,
): Promise<Match[]> {
  const [full, partialMatches] = await Promise.all([
    collectTopPages(tx, query, selection.pages, count),
    selection.pages.size < count ? findPartialMatches(tx, query, selection) : [],
  ]);
  const isFirst = createClusterFilter();
  return [...full.map((page) => ({ page })), ...partialMatches].filter(({ page }) => isFirst(page));
}

export async function buildResults(
  tx: Transaction,
  query: Query,
  matches: Match[],
): Promise<Result[]> {
  const [quoted, groups] = await Promise.all([
    addSnippets(tx, query, matches),
    Promise.all(matches.map(({ page }) => readCluster(tx, page))),
  ]);
  return quoted.map((matchWithSnippet, index) => ({
    ...matchWithSnippet,
    group: groups[index] ?? [],
  }));
}

async function addSnippets(
  tx: Transaction,
  query: Query,
  matches: Match[],
): Promise<MatchWithSnippet[]> {
  const texts = await readTexts(
    tx,
    matches.map(({ page }) => page),
  );
  const [inFull, inPartial] = [
    createSnippetBuilder(query),
    createSnippetBuilder(relaxQuery(query)),
  ];
  return mapWithYield(tx, matches, (match, index) => {
    const buildSnippet = match.missing ? inPartial : inFull;
    return { ...match, snippet: buildSnippet(match.page, texts[index] ?? "") };
  });
}
