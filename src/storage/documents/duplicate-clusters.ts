// Pages that a list shows as one: copies of each other, and the pages of a thread.

import { removeBoilerplate } from "../../core/templates/boilerplate.ts";
import { areNearDuplicates } from "../../core/templates/near-duplicates.ts";
import { readPages, readTexts } from "../db/pages.ts";
import type { Page, Transaction } from "../db/schema.ts";

const MAX_CANDIDATE_COUNT = 4;
/** Of a larger group, only the first are listed. */
const MAX_CLUSTER_SIZE = 100;

/** Takes a page that has just been written. Returns the ids of its group's pages. */
export async function joinCluster(tx: Transaction, page: Page, text: string): Promise<number[]> {
  const [copy, thread] = await Promise.all([
    findNearDuplicate(tx, page, text),
    readClusterMemberIds(tx, page.group),
  ]);
  if (!copy) return thread;
  const duplicateClusterIds = await readClusterMemberIds(tx, copy.group);
  const group =
    (duplicateClusterIds.length > 1 ? copy.group : (page.group ?? copy.group)) ?? page.copyKey;
  await tx.pages.bulkUpdate([
    { key: page.id, changes: { group, copyOf: copy.id } },
    { key: copy.id, changes: { group, copyOf: copy.copyOf === page.id ? undefined : copy.copyOf } },
  ]);
  return readClusterMemberIds(tx, group);
}

async function findNearDuplicate(
  tx: Transaction,
  page: Page,
  text: string,
): Promise<Page | undefined> {
  if (page.copyKey === undefined) return undefined;
  const ids = await tx.pages
    .where({ copyKey: page.copyKey })
    .limit(MAX_CANDIDATE_COUNT)
    .primaryKeys();
  const candidateIds = ids.filter((id) => id !== page.id);
  if (candidateIds.length === 0) return undefined;
  const candidates = await readPages(tx, candidateIds);
  const texts = await readTexts(tx, candidates);
  const contentText = removeBoilerplate(text, page.furniture);
  return candidates.find(({ furniture }, index) =>
    areNearDuplicates(contentText, removeBoilerplate(texts[index] ?? "", furniture)),
  );
}

export async function readClusterMemberIds(
  tx: Transaction,
  group: number | undefined,
): Promise<number[]> {
  return group === undefined ? [] : tx.pages.where({ group }).limit(MAX_CLUSTER_SIZE).primaryKeys();
}

/** The page's group, itself included, in the order of their URLs. */
export async function readCluster(tx: Transaction, page: Page): Promise<Page[]> {
  const memberIds = (await readClusterMemberIds(tx, page.group)).filter((id) => id !== page.id);
  const pages = [page, ...(await readPages(tx, memberIds))];
  return pages
    .filter((member) => member === page || !member.changing)
    .sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
}

/** A filter that lets through only the first page of each group. */
export function createClusterFilter(): (page: Page) => boolean {
  const seen = new Set<number>();
  return ({ group }) => group === undefined || (!seen.has(group) && seen.add(group).has(group));
}
