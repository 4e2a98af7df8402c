// Reading pages and their texts. Only the functions that say "stored" include soft-deleted pages.

import { createRuleMatcher, getRuleDomain, type Rule } from "../../core/privacy/rules.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import { reverseHost } from "../../core/urls/site.ts";
import { decompress } from "./compression.ts";
import type { Page, Transaction } from "./schema.ts";
import { includeUnconfirmed, readTombstoneFilter } from "./tombstones.ts";

const BATCH_SIZE = 500;

export async function readStoredPages(tx: Transaction, ids: readonly number[]): Promise<Page[]> {
  return (await tx.pages.bulkGet([...ids])).filter((page) => page !== undefined);
}

/** In order of id, for going through all of them a batch at a time. */
export function readStoredPagesAfter(tx: Transaction, id: number, count: number): Promise<Page[]> {
  return tx.pages.where("id").above(id).limit(count).toArray();
}

type StoredPages = (Page | undefined)[];

export async function filterVisible(
  tx: Transaction,
  stored: StoredPages | Promise<StoredPages>,
): Promise<Page[]> {
  const [pages, { show }] = await Promise.all([stored, readTombstoneFilter(tx)]);
  return pages.flatMap((page) => show(page) ?? []);
}

export function readPages(tx: Transaction, ids: readonly number[]): Promise<Page[]> {
  return filterVisible(tx, readStoredPages(tx, ids));
}

export async function readTexts(tx: Transaction, pages: readonly Page[]): Promise<string[]> {
  const rows = await tx.contents.bulkGet(pages.map(({ id }) => id));
  return rows.map((row) => (row ? decompress(row.text) : ""));
}

export async function findPage(tx: Transaction, url: string): Promise<Page | undefined> {
  const keys = [normalizeUrl(url, "route").key, normalizeUrl(url).key];
  return (await filterVisible(tx, Promise.all(keys.map((key) => tx.pages.get({ key })))))[0];
}

export function readVolatilePages(tx: Transaction): Promise<Page[]> {
  return filterVisible(tx, tx.pages.orderBy("changing.since").reverse().toArray());
}

export async function hasPagesOf(tx: Transaction, site: string): Promise<boolean> {
  return (
    (
      await tx.pages
        .where({ domainPath: reverseHost(site) })
        .limit(1)
        .primaryKeys()
    ).length > 0
  );
}

/** To forget. Without its subdomains. */
export async function findSitePageIds(tx: Transaction, site: string): Promise<number[]> {
  await includeUnconfirmed(tx);
  const { hidesPage } = await readTombstoneFilter(tx);
  const ids = await tx.pages.where({ domainPath: reverseHost(site) }).primaryKeys();
  return ids.filter((id) => !hidesPage(id));
}

/** To forget. It goes by the pages themselves, so it misses none while the index is being rebuilt. */
export async function findPageIdsByRules(
  tx: Transaction,
  rules: readonly Rule[],
): Promise<number[]> {
  await includeUnconfirmed(tx);
  const domains = [...new Set(rules.map(getRuleDomain))];
  const paths = domains.includes("") ? [""] : domains.map(reverseHost);
  const found = await Promise.all(
    paths.map((path) => tx.pages.where("domainPath").startsWith(path).primaryKeys()),
  );
  const candidates = [...new Set(found.flat())];
  const findRule = createRuleMatcher(rules);
  const covered: number[] = [];
  for (let start = 0; start < candidates.length; start += BATCH_SIZE) {
    const pages = await readPages(tx, candidates.slice(start, start + BATCH_SIZE));
    covered.push(...pages.filter(({ key }) => findRule(key)).map(({ id }) => id));
  }
  return covered;
}
