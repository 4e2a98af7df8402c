// Puts pages into the index and takes them out.

import { extent, sum } from "d3-array";
import type { Transaction } from "../db/schema.ts";
import { type PostingsByTerm, packBlocks } from "./block.ts";
import { buildBloomFilters } from "./bloom-filter.ts";
import { type PageDocValues, packDocValues } from "./doc-values.ts";
import {
  createEmptyManifest,
  type Manifest,
  readManifest,
  type SegmentInfo,
  writeManifest,
} from "./manifest.ts";
import { getSegmentLevel } from "./merge-policy.ts";
import { createPosting } from "./postings.ts";
import { readDeletedDocs } from "./segment.ts";
import {
  deleteSegment,
  readComponent,
  type SegmentHeader,
  writeBlocks,
  writeComponents,
} from "./segment-components.ts";
import { computeTermStats, isFrequent, type WordCounts } from "./term-stats.ts";

export interface IndexDocument {
  pageId: number;
  /** Each term's `encodeWeight`. */
  terms: ReadonlyMap<string, number>;
  /** In words, up to `MAX_FIELD_LENGTH`. */
  length: number;
  ballot: PageDocValues;
}

export const MAX_FIELD_LENGTH = 0xffff;

/** Writes one new segment. The index must not hold any of the pages. */
export async function addDocuments(
  tx: Transaction,
  entries: readonly IndexDocument[],
  cutoffPercent: number,
): Promise<void> {
  if (entries.length === 0) return;
  const lists: PostingsByTerm = new Map();
  entries.forEach(({ terms }, docId) => {
    terms.forEach((weight, term) => {
      const postings = lists.get(term);
      if (postings) postings.push(createPosting(docId, weight));
      else lists.set(term, [createPosting(docId, weight)]);
    });
  });
  const { blocks, fences } = packBlocks(lists, entries.length, cutoffPercent);
  const docValues = packDocValues(entries.map(({ ballot }) => ballot));
  const head: SegmentHeader = {
    pageIds: Uint32Array.from(entries, ({ pageId }) => pageId),
    lengths: Uint16Array.from(entries, ({ length }) => length),
    fences,
  };

  const manifest = await readManifest(tx);
  const id = manifest.nextSegment++;
  manifest.segments.push(createSegmentInfo(id, getSegmentLevel(entries.length), head));
  const writes = [writeManifest(tx, manifest)];
  if (entries.length === 1) {
    writes.push(
      writeComponents(tx, id, { head: { ...head, inline: { ballots: docValues, blocks } } }),
    );
  } else {
    const summary = computeTermStats(
      findFrequentTerms(lists, entries.length, cutoffPercent),
      docValues,
    );
    writes.push(
      writeComponents(tx, id, {
        head,
        ballots: docValues,
        summary,
        filters: buildBloomFilters(blocks),
      }),
      writeBlocks(tx, id, 0, blocks),
    );
  }
  await Promise.all(writes);
}

export function createSegmentInfo(
  id: number,
  level: number,
  { pageIds, lengths }: SegmentHeader,
): SegmentInfo {
  const [lowestPage = 0, highestPage = 0] = extent(pageIds);
  const size = pageIds.length;
  return { id, level, size, withdrawn: 0, length: sum(lengths), lowestPage, highestPage };
}

export function findFrequentTerms(
  lists: PostingsByTerm,
  pageCount: number,
  cutoffPercent: number,
): WordCounts {
  const frequent: WordCounts = { terms: [], counts: [] };
  lists.forEach(({ length }, term) => {
    if (!isFrequent(length, pageCount, cutoffPercent)) return;
    frequent.terms.push(term);
    frequent.counts.push(length);
  });
  return frequent;
}

/**
 * Hides the pages at once; their words leave with the next merge. To "purge" makes that merge due,
 * for the words of their earlier versions too. Pages that the index does not hold are passed over.
 */
export async function deleteDocuments(
  tx: Transaction,
  pageIds: readonly number[],
  how: "hide" | "purge",
): Promise<void> {
  const manifest = await readManifest(tx);
  const leaving = new Set(pageIds);
  const [lowest = 0, highest = 0] = extent(pageIds);
  const withdrawFrom = async (info: SegmentInfo): Promise<void> => {
    const [head, before] = await Promise.all([
      readComponent(tx, info.id, "head"),
      readDeletedDocs(tx, info),
    ]);
    const held = head.pageIds.filter((id) => leaving.has(id));
    if (held.length === 0) return;
    const withdrawn = Uint32Array.from(new Set([...before, ...held]));
    const isEmpty = withdrawn.length === info.size;
    info.withdrawn = withdrawn.length;
    if (how === "purge") info.mustPurge = true;
    if (how === "purge" || isEmpty) await abortMerge(tx, manifest, info.id);
    await (isEmpty ? deleteSegment(tx, info) : writeComponents(tx, info.id, { withdrawn }));
  };
  await Promise.all(
    manifest.segments
      .filter(({ lowestPage, highestPage }) => lowestPage <= highest && highestPage >= lowest)
      .map(withdrawFrom),
  );
  manifest.segments = manifest.segments.filter(({ size, withdrawn }) => withdrawn < size);
  await writeManifest(tx, manifest);
}

async function abortMerge(tx: Transaction, manifest: Manifest, segment: number): Promise<void> {
  const { merge } = manifest;
  if (!merge?.inputs.some(({ id }) => id === segment)) return;
  manifest.merge = undefined;
  await deleteSegment(tx, merge.output);
}

export async function clearIndex(tx: Transaction): Promise<void> {
  await Promise.all([tx.parts.clear(), writeManifest(tx, createEmptyManifest())]);
}
