// The index keeps no word positions, so a phrase is looked for in the texts that have all its words.

import { splitBlocks } from "../../core/text/blocks.ts";
import { readPages, readTexts } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { ScoredDocSet } from "./doc-set.ts";
import type { Query } from "./query.ts";
import { createPhraseMatcher } from "./text-match.ts";
import { collectTopIds } from "./top-k.ts";

/** Up to this many are always checked, so that most counts are exact. */
const MIN_CHECK_COUNT = 100;
const MAX_CHECKS_PER_RESULT = 6;
const BATCH_SIZE = 25;

/**
 * Leaves in `pages` those that need no check or pass it. `suspects` have the words of an excluded
 * phrase. Returns whether any were dropped unchecked.
 */
export async function filterByPhrases(
  tx: Transaction,
  query: Query,
  pages: ScoredDocSet,
  suspects: ScoredDocSet[],
  limit: number,
): Promise<boolean> {
  if (query.phrases.length + suspects.length === 0) return false;
  const candidates = new ScoredDocSet();
  for (const id of pages.ids)
    if (query.phrases.length > 0 || suspects.some((docSet) => docSet.has(id)))
      candidates.add(id, pages.getScore(id));
  const required = query.phrases.map(createPhraseMatcher);
  const forbidden = query.excluded.flatMap(({ phrases }) => phrases).map(createPhraseMatcher);
  const most = Math.max(MIN_CHECK_COUNT, limit * MAX_CHECKS_PER_RESULT);
  const ids = await collectTopIds(tx, query, candidates, most);
  const passed = new Set<number>();
  let checked = 0;
  while (checked < ids.length && (checked < MIN_CHECK_COUNT || passed.size < limit)) {
    const batch = await readPages(tx, ids.slice(checked, checked + BATCH_SIZE));
    const texts = await readTexts(tx, batch);
    for (const [index, { id, title, family }] of batch.entries()) {
      const blocks = [title, ...splitBlocks(texts[index] ?? "")];
      const isIn = (crawlResults: (typeof required)[number]): boolean =>
        crawlResults(blocks, family);
      if (required.every(isIn) && !forbidden.some(isIn)) passed.add(id);
    }
    checked += BATCH_SIZE;
  }
  pages.retain((id) => passed.has(id) || !candidates.has(id));
  return Math.min(checked, ids.length) < candidates.size;
}
