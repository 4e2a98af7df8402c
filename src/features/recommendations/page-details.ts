// One saved page, with the pages that are like it and those that were read around it.

import { group } from "d3-array";
import { type DiffBlock, splitDiffBlocks } from "../../core/change/block-diff.ts";
import { HOUR_MS } from "../../core/time/days.ts";
import { readRevisions } from "../../storage/db/contents.ts";
import { unpackPhrases } from "../../storage/db/keyphrases.ts";
import { readPages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { type Visit, walkVisits } from "../../storage/db/visit-log.ts";
import { createClusterFilter } from "../../storage/documents/duplicate-clusters.ts";
import { openIndex } from "../../storage/index/reader.ts";
import { ScoredDocSet } from "../search/doc-set.ts";
import { matchTopic } from "../search/matching.ts";
import { selectTopK } from "../search/top-k.ts";

interface AdjacentVisit {
  page: Page;
  time: number;
}

export interface PageDetails {
  page: Page;
  pieces: DiffBlock[];
  similar: Page[];
  /** Around its last visit. Both are in order of time. */
  before: AdjacentVisit[];
  after: AdjacentVisit[];
}

const SIMILAR_PAGES = 5;
/** Of how well the page matches its own topics. */
const MIN_SIMILARITY = 0.1;
const ADJACENT_VISIT_COUNT = 3;
const NEARBY_MS = 12 * HOUR_MS;

/** Undefined if there is no such page. */
export async function readPageDetails(
  tx: Transaction,
  id: number,
): Promise<PageDetails | undefined> {
  const [page] = Number.isInteger(id) ? await readPages(tx, [id]) : [];
  if (!page) return undefined;
  const [{ saved }, similar, [before, after]] = await Promise.all([
    readRevisions(tx, page),
    findSimilar(tx, page),
    findAdjacentVisits(tx, page),
  ]);
  return { page, pieces: splitDiffBlocks(saved), similar, before, after };
}

/** Those that share two topics or more with it, rare and leading topics counting most. */
async function findSimilar(tx: Transaction, page: Page): Promise<Page[]> {
  const index = await openIndex(tx);
  const matches = await Promise.all(unpackPhrases(page).map(({ key }) => matchTopic(index, key)));
  const [seen, shared] = [new ScoredDocSet(), new ScoredDocSet()];
  for (const [rank, match] of matches.entries()) {
    for (const id of match.ids) {
      const score = seen.getScore(id) + match.getScore(id) / Math.sqrt(rank + 1);
      if (seen.has(id) && id !== page.id) shared.add(id, score);
      seen.add(id, score);
    }
  }
  shared.retain((id) => seen.getScore(id) >= seen.getScore(page.id) * MIN_SIMILARITY);
  const best = await readPages(tx, selectTopK(shared, SIMILAR_PAGES * 3));
  return [page, ...best].filter(createClusterFilter()).slice(1, SIMILAR_PAGES + 1);
}

async function findAdjacentVisits(
  tx: Transaction,
  page: Page,
): Promise<[AdjacentVisit[], AdjacentVisit[]]> {
  const lastVisitTime = page.visits.at(-1) ?? 0;
  const near: Visit[] = [];
  await walkVisits(
    tx,
    { from: lastVisitTime - NEARBY_MS, until: lastVisitTime + NEARBY_MS },
    (pageId, time) => {
      if (pageId !== page.id) near.push({ pageId, time });
    },
  );
  const nearest = async (side: Visit[]): Promise<AdjacentVisit[]> => {
    const byPage = group(side, ({ pageId }) => pageId);
    const pages = await readPages(tx, [...byPage.keys()].slice(0, ADJACENT_VISIT_COUNT));
    return pages
      .map((page) => ({ page, time: byPage.get(page.id)?.[0]?.time ?? 0 }))
      .sort((a, b) => a.time - b.time);
  };
  return Promise.all([
    nearest(near.filter(({ time }) => time <= lastVisitTime)),
    nearest(near.filter(({ time }) => time > lastVisitTime).reverse()),
  ]);
}
