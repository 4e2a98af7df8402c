// Finds terms across all segments.

import { bisectLeft, sum } from "d3-array";
import type { Transaction } from "../db/schema.ts";
import { readTombstoneFilter } from "../db/tombstones.ts";
import { memoizePerTransaction } from "../db/transaction-cache.ts";
import { TermBlock } from "./block.ts";
import { type BloomHashes, computeBloomHashes, mightContain } from "./bloom-filter.ts";
import { countLiveDocs, readManifest } from "./manifest.ts";
import { findTermIndexRange, Segment, type TermRange } from "./segment.ts";

/** One term in one segment. */
export interface TermInfo {
  term: string;
  segment: Segment;
  block: TermBlock;
  index: number;
}

/** A few megabytes. Only a prefix of one or two letters in a long history has more. */
const MAX_PREFIX_BLOCKS = 160;

/** The filters are megabytes, which a first search should not wait for. */
const TERMS_BEFORE_FILTERS = 24;

let termsLookedUp = 0;

export const createPrefixRange = (prefix: string): TermRange => [prefix, `${prefix}\uffff`];

export class IndexReader {
  readonly tx: Transaction;
  readonly segments: Segment[];
  readonly pageCount: number;
  readonly meanLength: number;

  constructor(tx: Transaction, segments: Segment[]) {
    this.tx = tx;
    this.segments = segments;
    const infos = segments.map(({ info }) => info);
    this.pageCount = sum(segments, ({ pageCount }) => pageCount);
    this.meanLength = sum(infos, ({ length }) => length) / sum(infos, ({ size }) => size) || 1;
  }

  async find(terms: readonly string[], segments = this.segments): Promise<TermInfo[]> {
    termsLookedUp += terms.length;
    const usesFilters = termsLookedUp > TERMS_BEFORE_FILTERS;
    const filters = usesFilters
      ? await Promise.all(segments.map((segment) => segment.readBloomFilters()))
      : [];
    const probes = terms.map(computeBloomHashes);
    const finder = new TermLookupBatch();
    segments.forEach((segment, index) => {
      const { fences } = segment.head;
      terms.forEach((term, termIndex) => {
        const number = bisectLeft(fences, term);
        const filter = filters[index]?.[number];
        if (
          number < fences.length &&
          (!filter || mightContain(filter, probes[termIndex] as BloomHashes))
        )
          finder.lookIn(segment, number, [term, term]);
      });
    });
    return finder.lists();
  }

  findRange(range: TermRange, segments = this.segments): Promise<TermInfo[]> {
    const finder = new TermLookupBatch();
    for (const segment of segments)
      for (const number of segment.findBlocks(range)) finder.lookIn(segment, number, range);
    return finder.lists();
  }

  /** The newest segments in which a range can be read at once: as a rule, all. */
  selectSegmentsWithinBudget(range: TermRange): Segment[] {
    let blocks = 0;
    return this.segments.toReversed().filter((segment) => {
      blocks += Math.max(0, segment.findBlocks(range).length - 1);
      return blocks <= MAX_PREFIX_BLOCKS;
    });
  }
}

/** Asks for all blocks before it waits for any. */
class TermLookupBatch {
  private readonly found: TermInfo[] = [];
  private readonly waits: Promise<void>[] = [];

  lookIn(segment: Segment, blockIndex: number, range: TermRange): void {
    const collect = (block: TermBlock): void => {
      const [start, end] = findTermIndexRange(block, range);
      for (let index = start; index < end; index++)
        this.found.push({ term: block.terms[index] as string, segment, block, index });
    };
    const block = segment.readBlock(blockIndex);
    if (block instanceof TermBlock) collect(block);
    else this.waits.push(block.then(collect));
  }

  async lists(): Promise<TermInfo[]> {
    await Promise.all(this.waits);
    return this.found;
  }
}

const sharedReader = memoizePerTransaction(createIndexReader);

/** A write gets a new reader each time, as it may have changed the index. */
export function openIndex(tx: Transaction): Promise<IndexReader> {
  return tx.mode === "readonly" ? sharedReader.read(tx) : createIndexReader(tx);
}

async function createIndexReader(tx: Transaction): Promise<IndexReader> {
  const [manifest, tombstoneFilter] = await Promise.all([
    readManifest(tx),
    readTombstoneFilter(tx),
  ]);
  const segments = await Promise.all(manifest.segments.map((info) => Segment.open(tx, info)));
  return new IndexReader(
    tx,
    tombstoneFilter.isEmpty
      ? segments
      : segments.map((segment) => segment.excludePages(tombstoneFilter.hidesPage)),
  );
}

export function sumDocFreqs(lists: readonly TermInfo[]): number {
  return sum(lists, ({ block, index }) => block.getDocFreq(index));
}

/** Pages on the automatic ignore list do not count. */
export async function countPages(tx: Transaction): Promise<number> {
  const [manifest, tombstoneFilter] = await Promise.all([
    readManifest(tx),
    readTombstoneFilter(tx),
  ]);
  return tombstoneFilter.isEmpty ? countLiveDocs(manifest) : (await openIndex(tx)).pageCount;
}
