// Merges segments into a new one, a step a transaction. Readers see nothing of it until the last
// step swaps the manifest, and a worker that has stopped goes on from the draft.

import { bisectRight } from "d3-array";
import type { Transaction } from "../db/schema.ts";
import { type PostingsByTerm, packBlocks } from "./block.ts";
import { buildBloomFilters } from "./bloom-filter.ts";
import { copyDocValues, createEmptyDocValues } from "./doc-values.ts";
import { type Manifest, type Merge, readManifest, writeManifest } from "./manifest.ts";
import { planMerge } from "./merge-policy.ts";
import { getDocId, remapPosting } from "./postings.ts";
import { readDeletedDocs, Segment } from "./segment.ts";
import {
  deleteSegment,
  getRowKey,
  type MergeCheckpoint,
  readComponent,
  type SegmentHeader,
  writeBlocks,
  writeComponents,
} from "./segment-components.ts";
import { computeTermStats } from "./term-stats.ts";
import { createSegmentInfo, findFrequentTerms } from "./writer.ts";

interface MergeInput {
  segment: Segment;
  /** Where each of its pages goes in the output; -1 for one that is deleted. */
  places: Int32Array;
}

/** Bounds the worker's memory, and how long a reader may have to wait. */
const BLOCKS_PER_STEP = 24;

export async function needsMerge(tx: Transaction): Promise<boolean> {
  const manifest = await readManifest(tx);
  return (manifest.merge ?? planMerge(manifest)) !== undefined;
}

export async function runMergeStep(tx: Transaction, cutoffPercent: number): Promise<void> {
  const manifest = await readManifest(tx);
  const merge = manifest.merge ?? planMerge(manifest);
  if (!merge) return;
  const { id } = merge.output;
  const draft: MergeCheckpoint = manifest.merge
    ? await readComponent(tx, id, "draft")
    : { after: "", fences: [], filters: [], frequent: { terms: [], counts: [] } };
  manifest.nextSegment = Math.max(manifest.nextSegment, id + 1);

  const { inputs, size } = await openInputs(tx, merge);
  const ahead = inputs
    .flatMap(({ segment: { head } }) => head.fences.slice(bisectRight(head.fences, draft.after)))
    .sort();
  const until = ahead[Math.min(BLOCKS_PER_STEP + inputs.length, ahead.length) - 1] ?? draft.after;
  const lists = await mergePostings(inputs, draft.after, until);
  const { blocks, fences } = packBlocks(lists, size, cutoffPercent);
  const { terms, counts } = findFrequentTerms(lists, size, cutoffPercent);
  await writeBlocks(tx, id, draft.fences.length, blocks);
  const next: MergeCheckpoint = {
    after: until,
    fences: [...draft.fences, ...fences],
    filters: [...draft.filters, ...buildBloomFilters(blocks)],
    frequent: {
      terms: [...draft.frequent.terms, ...terms],
      counts: [...draft.frequent.counts, ...counts],
    },
  };

  const isDone = until === (ahead.at(-1) ?? until);
  if (isDone)
    await commitMerge(tx, manifest, merge, await writeMergedComponents(tx, id, inputs, size, next));
  else await writeComponents(tx, id, { draft: next });
  manifest.merge = isDone ? undefined : merge;
  await writeManifest(tx, manifest);
}

async function openInputs(
  tx: Transaction,
  merge: Merge,
): Promise<{ inputs: MergeInput[]; size: number }> {
  const segments = await Promise.all(merge.inputs.map((info) => Segment.open(tx, info)));
  let size = 0;
  const inputs = segments.map((segment) => ({
    segment,
    places: new Int32Array(segment.head.pageIds).map((id) => (id === 0 ? -1 : size++)),
  }));
  return { inputs, size };
}

/** The postings of the terms past `after` and up to `until`, in their new places. */
async function mergePostings(
  inputs: MergeInput[],
  after: string,
  until: string,
): Promise<PostingsByTerm> {
  const blocksByInput = await Promise.all(
    inputs.map(({ segment }) =>
      Promise.all(segment.findBlocks([after, until]).map((number) => segment.readBlock(number))),
    ),
  );
  const lists: PostingsByTerm = new Map();
  inputs.forEach(({ places }, input) => {
    for (const block of blocksByInput[input] ?? []) {
      const end = bisectRight(block.terms, until);
      for (let index = bisectRight(block.terms, after); index < end; index++) {
        const term = block.terms[index] as string;
        const existing = lists.get(term);
        const postings = existing ?? [];
        for (const posting of block.readPostings(index)) {
          const docId = places[getDocId(posting)] as number;
          if (docId >= 0) postings.push(remapPosting(docId, posting));
        }
        if (!existing && postings.length > 0) lists.set(term, postings);
      }
    }
  });
  return lists;
}

/** Writes all that the output has besides its blocks. */
async function writeMergedComponents(
  tx: Transaction,
  id: number,
  inputs: MergeInput[],
  size: number,
  { fences, filters, frequent }: MergeCheckpoint,
): Promise<SegmentHeader> {
  const head = { pageIds: new Uint32Array(size), lengths: new Uint16Array(size), fences };
  const docValues = createEmptyDocValues(size);
  for (const { segment, places } of inputs) {
    copyDocValues(await segment.readDocValues(), docValues, places);
    places.forEach((docId, row) => {
      if (docId < 0) return;
      head.pageIds[docId] = segment.head.pageIds[row] as number;
      head.lengths[docId] = segment.head.lengths[row] as number;
    });
  }
  await Promise.all([
    writeComponents(tx, id, {
      head,
      ballots: docValues,
      filters,
      summary: computeTermStats(frequent, docValues),
    }),
    tx.parts.delete(getRowKey(id, "draft")),
  ]);
  return head;
}

async function commitMerge(
  tx: Transaction,
  manifest: Manifest,
  merge: Merge,
  head: SegmentHeader,
): Promise<void> {
  const atStart = new Map(merge.inputs.map((info) => [info.id, info.withdrawn]));
  const replaced = manifest.segments.filter(({ id }) => atStart.has(id));
  // Pages that were deleted while it ran are in the output too.
  const meanwhile = await Promise.all(
    replaced.map(async (info) => [
      ...(await readDeletedDocs(tx, info)).slice(atStart.get(info.id)),
    ]),
  );
  const withdrawn = Uint32Array.from(meanwhile.flat());
  const { id, level } = merge.output;
  if (withdrawn.length > 0) await writeComponents(tx, id, { withdrawn });
  await Promise.all(replaced.map((info) => deleteSegment(tx, info)));
  const output = { ...createSegmentInfo(id, level, head), withdrawn: withdrawn.length };
  manifest.segments = manifest.segments.flatMap((info) => {
    if (info === replaced[0]) return [output];
    return atStart.has(info.id) ? [] : [info];
  });
}
