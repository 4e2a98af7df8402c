// Applies the update policy to a page that has been seen again.

import { mergeRevisionText } from "../../core/change/block-diff.ts";
import { decideUpdate } from "../../core/change/update-policy.ts";
import { MAX_RECORD_COUNT, MAX_SAVED_TEXT_LENGTH } from "../../core/document/limits.ts";
import { findBoilerplate } from "../../core/templates/boilerplate.ts";
import { createTitleOnlyRevision, packJson, type Revision, readRevisions } from "../db/contents.ts";
import { readStoredPages } from "../db/pages.ts";
import {
  getRevisionIntervals,
  hasNoVisitedContent,
  mergeRevisionIntervals,
  trimRevisionIntervals,
} from "../db/revision-history.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { type AnalyzedDocument, analyzeDocument, extractKeyphrases } from "./analyze.ts";
import { removeFromIndex } from "./indexing.ts";
import { type Content, replaceContent } from "./page-writer.ts";

/** Writes the page in any case, so `page` may have a visit that is not stored yet. */
export async function applyRevision(
  tx: Transaction,
  page: Page,
  { seen, digest, time }: { seen: Revision; digest: AnalyzedDocument; time: number },
): Promise<void> {
  if (hasNoVisitedContent(page) && !page.changing)
    return replaceUnvisitedContent(tx, page, { saved: seen, digest }, time);
  const revisions = await readRevisions(tx, page);
  const { saved, early } = revisions;
  const isAsSaved = ({ text, title, isCut }: Revision): boolean =>
    text === saved.text && title === saved.title && isCut === saved.isCut && !page.changing;
  const confirmedAt = Math.max(time, page.confirmedAt);
  if (isAsSaved(seen)) return void (await tx.pages.put({ ...page, confirmedAt }));

  const decision = decideUpdate(seen, {
    saved,
    early,
    isSameVisit: page.confirmedAt === time && !page.changing,
    isDoubted: page.isDoubted === true,
    isIgnored: page.changing !== undefined,
    isAlwaysKept: page.alwaysKeep === true,
  });
  if (decision.action === "none") return void (await tx.pages.put(page));
  if (decision.action === "ignore") {
    const since = page.changing?.since ?? time;
    const changing = {
      ...decision.turnover,
      since,
      seenAt: time,
      isGradual: early !== undefined || since < time,
    };
    // The saved text stays, so a page that shows it again leaves the list by itself.
    await Promise.all([
      removeFromIndex(tx, page),
      tx.contents.update(page.id, { replacement: packJson(seen) }),
      tx.pages.put({ ...page, changing }),
    ]);
    return;
  }
  const revision = decision.keepsOldText ? mergeRevisions(saved, seen) : seen;
  const content =
    revision.text === seen.text
      ? { saved: revision, digest }
      : analyzeRevision(revision, [digest, page]);
  const intervals = getRevisionIntervals(page, revisions);
  const last = intervals.at(-1);
  const sameVisitRevision =
    last?.since === time && last.until === time ? intervals.pop()?.edition : undefined;
  const shown =
    sameVisitRevision && decision.keepsOldText ? mergeRevisions(sameVisitRevision, seen) : seen;
  const versions = {
    early: decision.early as Revision | undefined,
    showings: trimRevisionIntervals(
      mergeRevisionIntervals(intervals, [{ since: time, until: time, edition: shown }]),
    ),
  };
  const pageState = {
    confirmedAt: time,
    changing: undefined,
    isDoubted: decision.isDoubted || undefined,
  };
  await replaceContent(tx, page, { ...content, ...versions }, pageState);
}

/** What the user sees takes the place of a bare title or of fetched text, with no verdict. */
function replaceUnvisitedContent(
  tx: Transaction,
  page: Page,
  content: Content,
  time: number,
): Promise<void> {
  const [since = 0, ...later] = page.visits.filter((visitTime) => visitTime !== time);
  const intervals = [
    { since, until: later.at(-1) ?? since, edition: createTitleOnlyRevision(page.title) },
    { since: time, until: time, edition: content.saved },
  ];
  return replaceContent(tx, page, { ...content, showings: intervals }, { confirmedAt: time });
}

/** Takes a page off the automatic ignore list for good, with all the text that was kept of it. */
export async function alwaysKeep(tx: Transaction, pageId: number): Promise<void> {
  const [page] = await readStoredPages(tx, [pageId]);
  if (!page) return;
  const revisions = await readRevisions(tx, page);
  const { early, saved, replacement } = revisions;
  const whole = [early, saved, replacement]
    .filter((revision) => revision !== undefined)
    .reduce(mergeRevisions);
  const time = (replacement && page.changing?.seenAt) ?? page.confirmedAt;
  const latest = replacement ? [{ since: time, until: time, edition: replacement }] : [];
  const intervals = trimRevisionIntervals([...getRevisionIntervals(page, revisions), ...latest]);
  await replaceContent(
    tx,
    page,
    { ...analyzeRevision(whole, [page]), showings: intervals },
    { alwaysKeep: true, changing: undefined, isDoubted: undefined, confirmedAt: time },
  );
}

export function mergeRevisions(older: Revision, newer: Revision): Revision {
  // Fetched text is never mixed with what the user saw.
  if (older.isFetched || older.text === "") return newer.text === "" ? older : newer;
  if (newer.isFetched || newer.text === "") return older;
  const joined = mergeRevisionText(older, newer, MAX_SAVED_TEXT_LENGTH);
  const [first] = older.posts;
  // A later stretch of a thread does not show who began it, or when.
  const { authors, published } = first && joined.posts[0]?.user === first.user ? older : newer;
  return { ...joined, authors, published, posts: joined.posts.slice(0, MAX_RECORD_COUNT) };
}

export function analyzeRevision(saved: Revision, sources: Pick<Page, "furniture">[]): Content {
  const { title, text } = saved;
  const boilerplateHashes = findBoilerplate(
    text,
    new Set(sources.flatMap((source) => source.furniture ?? [])),
  );
  return {
    saved,
    digest: analyzeDocument(title, text, extractKeyphrases(title, text, boilerplateHashes)),
  };
}
