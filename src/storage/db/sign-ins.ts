// The hosts at which the user has been signed in. Hosts and cookie names are stored as hashes.

import { group } from "d3-array";
import { hash52 } from "../../core/ml/hash.ts";
import { createHostRule } from "../../core/privacy/rules.ts";
import { isPublicByConstruction } from "../../core/privacy/sign-in/public-urls.ts";
import { getHost } from "../../core/urls/site.ts";
import { findPageIdsByRules, readStoredPages } from "./pages.ts";
import type { Page, SignIn, Transaction } from "./schema.ts";
import { readTombstoneFilter } from "./tombstones.ts";

/** An offer to review or forget the pages that were saved before a host was first seen signed in. */
export interface ReviewOffer {
  host: string;
  site: Page["site"];
  pageIds: number[];
}

export function readSignIn(tx: Transaction, host: string): Promise<SignIn | undefined> {
  return tx.signIns.get(hash52(host));
}

export function listSignInHostHashes(tx: Transaction): Promise<number[]> {
  return tx.signIns.toCollection().primaryKeys();
}

export async function updateSignIn(
  tx: Transaction,
  host: string,
  changes: Partial<SignIn>,
): Promise<SignIn> {
  const existing = (await readSignIn(tx, host)) ?? {
    hostHash: hash52(host),
    isActive: false,
    cookieHashes: [],
    lastOlderPageId: (await tx.pages.orderBy("id").last())?.id ?? 0,
  };
  const signIn = { ...existing, ...changes };
  await tx.signIns.put(signIn);
  return signIn;
}

/** For the start of the browser, which has forgotten its HTTP credentials. */
export async function clearHttpAuth(tx: Transaction): Promise<void> {
  const signIns = (await tx.signIns.toArray()).filter(({ usesHttpAuth }) => usesHttpAuth);
  await tx.signIns.bulkPut(signIns.map((signIn) => ({ ...signIn, usesHttpAuth: false })));
}

/** Takes restored pages, which an earlier release may have saved while the user was signed in. */
export async function addToReviewOffers(
  tx: Transaction,
  pages: readonly Pick<Page, "id" | "address">[],
): Promise<void> {
  for (const [host, hostPages] of group(pages, ({ address }) => getHost(address))) {
    const signIn = await readSignIn(tx, host);
    if (!signIn) continue;
    const ids = hostPages.map(({ id }) => id);
    const { reviewPageIds } = signIn;
    await updateSignIn(
      tx,
      host,
      reviewPageIds
        ? toReviewFields([...reviewPageIds, ...ids])
        : { lastOlderPageId: Math.max(...ids) },
    );
  }
}

/** Does nothing after the first call for a host. */
export async function createReviewOffer(tx: Transaction, host: string): Promise<void> {
  const { reviewPageIds: existingIds, lastOlderPageId } = await updateSignIn(tx, host, {});
  if (existingIds) return;
  const olderIds = (await findPageIdsByRules(tx, [createHostRule(host)])).filter(
    (id) => id <= lastOlderPageId,
  );
  const pages = (await readStoredPages(tx, olderIds)).filter(
    ({ address }) => !isPublicByConstruction(address),
  );
  await updateSignIn(tx, host, toReviewFields(pages.map(({ id }) => id)));
}

function toReviewFields(reviewPageIds: number[]): Pick<SignIn, "reviewPageIds" | "needsReview"> {
  return { reviewPageIds, needsReview: reviewPageIds.length > 0 ? 1 : undefined };
}

export async function dismissReviewOffer(tx: Transaction, hostHash: number): Promise<void> {
  await tx.signIns.update(hostHash, toReviewFields([]));
}

const readUnreviewed = (tx: Transaction): Promise<SignIn[]> =>
  tx.signIns.orderBy("needsReview").toArray();

/** Takes pages that have been erased. */
export async function removeFromReviewOffers(
  tx: Transaction,
  isErased: (pageId: number) => boolean,
): Promise<void> {
  for (const signIn of await readUnreviewed(tx)) {
    const reviewPageIds = (signIn.reviewPageIds ?? []).filter((id) => !isErased(id));
    await tx.signIns.put({ ...signIn, ...toReviewFields(reviewPageIds) });
  }
}

/** Leaves out the pages that a tombstone hides. */
export async function readReviewOffers(tx: Transaction): Promise<ReviewOffer[]> {
  const [signIns, { hidesPage }] = await Promise.all([readUnreviewed(tx), readTombstoneFilter(tx)]);
  const offers = await Promise.all(
    signIns.map(async ({ reviewPageIds = [] }) => {
      const pageIds = reviewPageIds.filter((id) => !hidesPage(id));
      const [page] = await readStoredPages(tx, pageIds.slice(0, 1));
      return page ? [{ host: getHost(page.address), site: page.site, pageIds }] : [];
    }),
  );
  return offers.flat();
}
