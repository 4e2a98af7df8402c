// What a date range has that the reading before it had not.

import { readPages } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { openIndex } from "../../storage/index/reader.ts";
import { matchTopic } from "../search/matching.ts";
import { hasConditions, type Query } from "../search/query.ts";
import type { CloudWord } from "./cloud.ts";

const TRENDING_TOPIC_COUNT = 8;
/** A topic of more pages is rising if it is new, and its rows need not be read. */
const MAX_PAGES = 20;

/** The cloud's best words that are rising, or were first read about in the range. */
export async function findTrendingTopics(
  tx: Transaction,
  query: Query,
  cloud: CloudWord[],
): Promise<CloudWord[]> {
  if (query.from === 0 || hasConditions(query)) return [];
  const index = await openIndex(tx);
  const pagesIfNew = async ({ key, isTrending }: CloudWord): Promise<number[]> => {
    const { ids } = await matchTopic(index, key);
    if (isTrending || ids.length > MAX_PAGES) return isTrending ? ids : [];
    const pages = await readPages(tx, ids);
    return pages.every(({ visits: [first = 0] }) => first >= query.from) ? ids : [];
  };
  const told = new Set<number>();
  const news: CloudWord[] = [];
  for (
    let start = 0;
    start < cloud.length && news.length < TRENDING_TOPIC_COUNT;
    start += TRENDING_TOPIC_COUNT * 2
  ) {
    const words = cloud.slice(start, start + TRENDING_TOPIC_COUNT * 2);
    for (const [index, ids] of (await Promise.all(words.map(pagesIfNew))).entries()) {
      // One page's many words are one piece of news.
      if (ids.some((id) => !told.has(id))) news.push(words[index] as CloudWord);
      for (const id of ids) told.add(id);
    }
  }
  return news.slice(0, TRENDING_TOPIC_COUNT);
}
