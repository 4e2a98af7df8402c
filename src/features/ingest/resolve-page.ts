// Finds the page that a capture belongs to.

import { classifyChange } from "../../core/change/classify-change.ts";
import type { Capture } from "../../core/document/capture-schema.ts";
import { getUrlKeys, normalizeUrl, type PageIdentity } from "../../core/urls/normalize.ts";
import { readRevisions } from "../../storage/db/contents.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";

/** The saved pages that a URL may mean: with its fragment, and without. */
export async function findPagesByUrl(tx: Transaction, url: string): Promise<Page[]> {
  const pages = await Promise.all(getUrlKeys(url).map((key) => tx.pages.get({ key })));
  return pages.filter((page) => page !== undefined);
}

/**
 * A bare fragment that names no element, such as `#heron`, may be a stale anchor or may select an
 * article. It counts as an anchor until two such URLs turn out to show different text.
 * Gives one of `candidates`, or the identity of a new page.
 */
export async function resolvePage(
  tx: Transaction,
  capture: Capture,
  candidates: readonly Page[],
): Promise<Page | PageIdentity> {
  const { url, fragmentIsAnchor } = capture;
  const savedAs = (identity: PageIdentity): Page | undefined =>
    candidates.find(({ key }) => key === identity.key);
  const base = normalizeUrl(url, "anchor");
  const pageIdentity = fragmentIsAnchor ? base : normalizeUrl(url, "route");
  if (!fragmentIsAnchor && normalizeUrl(url).key !== base.key)
    return savedAs(pageIdentity) ?? pageIdentity;
  const routed = pageIdentity.key === base.key ? undefined : savedAs(pageIdentity);
  if (routed) return routed;

  const saved = savedAs(base);
  if (!saved) return { key: base.key, address: pageIdentity.address };
  const savedKey = normalizeUrl(saved.address, "route").key;
  if (savedKey === pageIdentity.key) return saved;
  const changeClass = classifyChange((await readRevisions(tx, saved)).saved, capture);
  if (changeClass === "same" || changeClass === "lesser") return saved;
  await tx.pages.update(saved.id, { key: savedKey });
  return pageIdentity;
}
