// Checks all that is derived against the pages and their texts. It reads in many short transactions,
// so pages may be saved meanwhile.

import { sum } from "d3-array";
import { hash32 } from "../../core/ml/hash.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { readPages, readStoredPagesAfter } from "../../storage/db/pages.ts";
import { isRepairing } from "../../storage/db/rebuild-state.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { includeDeleted } from "../../storage/db/tombstones.ts";
import { listPageVisits, walkVisits } from "../../storage/db/visit-log.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { FIELD_PREFIXES, readIndexDocuments } from "../../storage/documents/index-document.ts";
import { readTopTopics } from "../../storage/documents/top-topics-view.ts";
import {
  checkSegment,
  hasChecksumMismatch,
  hasOrphanRows,
  type SegmentCheck,
} from "../../storage/index/check-index.ts";
import { readManifest } from "../../storage/index/manifest.ts";
import { getDocId } from "../../storage/index/postings.ts";
import { openIndex } from "../../storage/index/reader.ts";
import { clearComponentCache } from "../../storage/index/segment.ts";
import { CorruptIndexError } from "../../storage/index/segment-components.ts";

export const UNDER_REPAIR_MESSAGE = "A repair is still under way.";

const BATCH_SIZE = 32;
const SCAN_BATCH_SIZE = 250;

/** Returns what is wrong, in words for the user: nothing if all is sound. */
export async function verifyDatabase(onProgress?: (ratio: number) => void): Promise<string[]> {
  clearComponentCache();
  try {
    if (await runReadTransaction(isRepairing)) return [UNDER_REPAIR_MESSAGE];
    const faults = [
      ...(await runReadTransaction(checkCompleteness)),
      ...((await runReadTransaction(areTopTopicsWrong))
        ? ["The counts of the leading topics are wrong."]
        : []),
      ...(await checkSegments(onProgress)),
    ];
    return [...new Set(faults)];
  } catch (error) {
    if (error instanceof CorruptIndexError) return ["A part of the word index is missing."];
    throw error;
  }
}

/** That each page and each visit is there exactly once. */
async function checkCompleteness(tx: Transaction): Promise<string[]> {
  includeDeleted(tx);
  const index = await openIndex(tx);
  // Equal sums of hashes show that two sets are equal.
  const sums = { pages: 0, visits: 0 };
  const pageIds = new Set<number>();
  const visitHash = (pageId: number, time: number): number =>
    hash32(`${pageId} ${Math.floor(time)}`);
  for (let pages: Page[] = [], after = 0; ; after = pages.at(-1)?.id ?? after) {
    pages = await readStoredPagesAfter(tx, after, SCAN_BATCH_SIZE);
    if (pages.length === 0) break;
    for (const { id, changing } of pages) {
      pageIds.add(id);
      if (!changing) sums.pages += hash32(`${id}`);
    }
    for (const { pageId, time } of listPageVisits(pages)) sums.visits += visitHash(pageId, time);
  }
  for (const { head } of index.segments) {
    await yieldInTransaction(tx);
    for (const id of head.pageIds) if (id !== 0) sums.pages -= hash32(`${id}`);
  }
  await walkVisits(tx, { from: 0, until: Infinity }, (pageId, time) => {
    sums.visits -= visitHash(pageId, time);
  });
  const checks: [isWrong: boolean, healthError: string][] = [
    [sums.pages !== 0, "The word index does not list the pages that are saved."],
    [sums.visits !== 0, "The list of visits by date does not match the pages."],
    [(await tx.contents.count()) !== pageIds.size, "The saved texts do not match the pages."],
    [await areTemplatesWrong(tx, pageIds), "The templates name pages that are not saved."],
    [await hasOrphanRows(tx), "The word index holds parts that it does not use."],
  ];
  return checks.filter(([isWrong]) => isWrong).map(([, healthError]) => healthError);
}

/** Uses up `unplaced`. */
async function areTemplatesWrong(tx: Transaction, unplaced: Set<number>): Promise<boolean> {
  let isWrong = false;
  await tx.sites.each(({ templates }) => {
    for (const { members, samples } of templates) {
      isWrong ||= !members.every((id) => unplaced.delete(id));
      isWrong ||= !samples.every(({ pageId }) => members.includes(pageId));
    }
  });
  return isWrong;
}

async function areTopTopicsWrong(tx: Transaction): Promise<boolean> {
  const index = await openIndex(tx);
  const { forms = [], pageCounts = [] } = (await readTopTopics(tx)) ?? {};
  for (const [row, cell] of forms.entries()) {
    const terms = cell.split("\t").map((form) => FIELD_PREFIXES.topic + form);
    const held = (await index.find(terms)).flatMap(({ segment, block, index }) =>
      block.readPostings(index).filter((posting) => segment.head.pageIds[getDocId(posting)] !== 0),
    );
    if (held.length !== pageCounts[row]) return true;
  }
  return false;
}

/** A segment that is merged away meanwhile is checked as part of the new one. */
async function checkSegments(onProgress?: (ratio: number) => void): Promise<string[]> {
  const checked = new Set<number>();
  let progress = 0;
  for (;;) {
    const { segments } = await runReadTransaction(readManifest);
    const info = segments.find(({ id }) => !checked.has(id));
    if (!info) return [];
    const total = sum(segments, ({ size }) => size);
    const before = sum(segments, ({ id, size }) => (checked.has(id) ? size : 0));
    const segmentCheck = await runReadTransaction((tx) => checkSegment(tx, info.id));
    for (let start = 0; segmentCheck && start < info.size; start += BATCH_SIZE) {
      if (
        !segmentCheck.isSound ||
        (await runReadTransaction((tx) => isBatchWrong(tx, segmentCheck, start)))
      )
        return ["The word index does not match the saved texts."];
      progress = Math.max(progress, (before + start) / total);
      onProgress?.(progress);
    }
    checked.add(info.id);
  }
}

async function isBatchWrong(
  tx: Transaction,
  segmentCheck: SegmentCheck,
  start: number,
): Promise<boolean> {
  const segment = (await openIndex(tx)).segments.find(
    ({ info }) => info.id === segmentCheck.segment,
  );
  const ids = [...(segment?.head.pageIds.subarray(start, start + BATCH_SIZE) ?? [])];
  const entries = await readIndexDocuments(tx, await readPages(tx, ids));
  return entries.some((entry) =>
    hasChecksumMismatch(segmentCheck, start + ids.indexOf(entry.pageId), entry),
  );
}
