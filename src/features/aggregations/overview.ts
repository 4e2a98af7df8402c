// Everything that the topics view shows for one query.

import type { Transaction } from "../../storage/db/schema.ts";
import { countPages } from "../../storage/index/reader.ts";
import { ScoredDocSet } from "../search/doc-set.ts";
import { isMatchAll, parseQuery, type Query } from "../search/query.ts";
import { type ResultLists, readResultLists } from "../search/results.ts";
import { executeQuery, type SearchResult } from "../search/searcher.ts";
import { correctQuery } from "../search/spellcheck.ts";
import { buildCloud, type CloudWord } from "./cloud.ts";
import { readAllTimeCloud } from "./top-topics.ts";
import { findTrendingTopics } from "./trending.ts";

export interface Overview extends ResultLists {
  /** The text that this answers. */
  queryText: string;
  query: Query;
  cloud: CloudWord[];
  news: CloudWord[];
  matchCount: number;
  /** Empty unless a list was asked for. */
  pages: ScoredDocSet;
  incompleteReason?: SearchResult["incompleteReason"];
  /** The query with a near spelling for each word that is on no page. */
  correction?: string | undefined;
  savedCount: number;
}

/** What is not shown is not worked out. */
export interface OverviewSize {
  words: number;
  results: number;
  isNewestFirst?: boolean;
  findsNews?: boolean;
}

export async function readOverview(
  tx: Transaction,
  queryText: string,
  size: OverviewSize,
): Promise<Overview> {
  const query = { ...parseQuery(queryText), isNewestFirst: size.isNewestFirst };
  const [savedCount, allTime] = await Promise.all([
    countPages(tx),
    isMatchAll(query) ? readAllTimeCloud(tx, size.words) : undefined,
  ]);
  const bare = { queryText, query, savedCount, news: [], results: [], listedCount: 0, partial: [] };
  if (allTime && size.results === 0)
    return { ...bare, cloud: allTime, matchCount: savedCount, pages: new ScoredDocSet() };

  const selection = await executeQuery(tx, query, size.results);
  const { pages, unknown, incompleteReason } = selection;
  const isCloudWanted = size.words > 0 && pages.size > 0;
  const [lists, correction, cloud] = await Promise.all([
    readResultLists(tx, query, selection, size.results),
    correctQuery(tx, queryText, unknown),
    allTime ?? (isCloudWanted ? buildCloud(tx, query, pages, size.words) : []),
  ]);
  return {
    ...bare,
    ...lists,
    cloud,
    news:
      size.findsNews && pages.size < savedCount ? await findTrendingTopics(tx, query, cloud) : [],
    pages,
    matchCount: pages.size,
    incompleteReason,
    correction,
  };
}
