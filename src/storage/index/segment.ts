// Reads one segment, as it is in one transaction.

import { bisectLeft, bisectRight } from "d3-array";
import { LRUCache } from "lru-cache";
import type { Transaction } from "../db/schema.ts";
import { type BlockRow, TermBlock } from "./block.ts";
import type { KeyphraseDocValues } from "./doc-values.ts";
import type { SegmentInfo } from "./manifest.ts";
import { getRowKey, readComponent, readRow, type SegmentHeader } from "./segment-components.ts";
import { computeTermStats, type SegmentTermStats } from "./term-stats.ts";

/** Both ends are included. */
export type TermRange = readonly [first: string, last: string];

const CACHE_BYTES = 48_000_000;
/** What each takes in memory, roughly. */
const ESTIMATED_BYTES = {
  block: 48_000,
  summary: 64_000,
  headPerPage: 10,
  filterPerBlock: 1500,
  ballotsPerPage: 134,
};

/** Parts never change, so whatever is kept here stays true. */
const cache = new LRUCache<number | string, object>({ maxSize: CACHE_BYTES });

/** For a check of what is really stored. */
export const clearComponentCache = (): void => cache.clear();

export class Segment {
  private readonly tx: Transaction;
  readonly info: SegmentInfo;
  /** The id of a deleted page is 0 here, which no page has. */
  readonly head: SegmentHeader;
  readonly pageCount: number;
  /** So that words which share a block wait for one read of it. */
  private readonly loading = new Map<number, Promise<TermBlock>>();

  private constructor(
    tx: Transaction,
    info: SegmentInfo,
    head: SegmentHeader,
    pageCount = info.size - info.withdrawn,
  ) {
    this.tx = tx;
    this.info = info;
    this.head = head;
    this.pageCount = pageCount;
  }

  static async open(tx: Transaction, info: SegmentInfo): Promise<Segment> {
    const bytes = ESTIMATED_BYTES.block + info.size * ESTIMATED_BYTES.headPerPage;
    const head = await readCached(tx, `${info.id}-${info.withdrawn}`, bytes, async () => {
      const [head, withdrawn] = await Promise.all([
        readComponent(tx, info.id, "head"),
        readDeletedDocs(tx, info),
      ]);
      if (withdrawn.length === 0) return head;
      const deleted = new Set(withdrawn);
      return { ...head, pageIds: head.pageIds.map((id) => (deleted.has(id) ? 0 : id)) };
    });
    return new Segment(tx, info, head);
  }

  /** As if these pages were deleted too. */
  excludePages(isHidden: (pageId: number) => boolean): Segment {
    const pageIds = this.head.pageIds.map((id) => (isHidden(id) ? 0 : id));
    const { length } = pageIds.filter((id) => id !== 0);
    return new Segment(this.tx, this.info, { ...this.head, pageIds }, length);
  }

  get areDocValuesCached(): boolean {
    return this.head.inline !== undefined || cache.has(getRowKey(this.info.id, "ballots"));
  }

  async readDocValues(): Promise<KeyphraseDocValues> {
    const { tx, info, head } = this;
    const read = (): Promise<KeyphraseDocValues> => readComponent(tx, info.id, "ballots");
    return (
      head.inline?.ballots ??
      readCached(
        tx,
        getRowKey(info.id, "ballots"),
        info.size * ESTIMATED_BYTES.ballotsPerPage,
        read,
      )
    );
  }

  async readTermStats(): Promise<SegmentTermStats> {
    const { tx, info, head } = this;
    return readCached(tx, getRowKey(info.id, "summary"), ESTIMATED_BYTES.summary, async () => {
      if (!head.inline) return readComponent(tx, info.id, "summary");
      const terms = head.inline.blocks.flatMap((block) => block.terms.split("\n"));
      return computeTermStats({ terms, counts: terms.map(() => 1) }, head.inline.ballots);
    });
  }

  /** Undefined for a segment of one row, whose blocks are at hand. */
  readBloomFilters(): Uint8Array[] | Promise<Uint8Array[]> | undefined {
    const { tx, info, head } = this;
    const bytes = (head.fences.length + 1) * ESTIMATED_BYTES.filterPerBlock;
    const read = (): Promise<Uint8Array[]> => readComponent(tx, info.id, "filters");
    return head.inline ? undefined : readCached(tx, getRowKey(info.id, "filters"), bytes, read);
  }

  /** The numbers of the blocks that may hold terms of the range. */
  findBlocks([first, last]: TermRange): number[] {
    const { fences } = this.head;
    const start = bisectLeft(fences, first);
    const end = Math.min(bisectLeft(fences, last, start) + 1, fences.length);
    const numbers: number[] = [];
    for (let number = start; number < end; number++) numbers.push(number);
    return numbers;
  }

  /** Not a promise when it is at hand: a query asks for hundreds, and most are. */
  readBlock(number: number): TermBlock | Promise<TermBlock> {
    const { tx, info, head } = this;
    const key = getRowKey(info.id, number);
    const block =
      this.loading.get(number) ??
      readCached(tx, key, ESTIMATED_BYTES.block, async () => {
        const row = head.inline?.blocks[number] ?? (await readRow<BlockRow>(tx, key));
        return new TermBlock(row, info.size);
      });
    if (!(block instanceof TermBlock) && tx.mode === "readonly") this.loading.set(number, block);
    return block;
  }
}

/** The places in a block of the terms of a range, from the first to the first after them. */
export function findTermIndexRange(
  { terms }: TermBlock,
  [first, last]: TermRange,
): [number, number] {
  const start = bisectLeft(terms, first);
  return [start, bisectRight(terms, last, start)];
}

export async function readDeletedDocs(tx: Transaction, info: SegmentInfo): Promise<Uint32Array> {
  if (info.withdrawn === 0) return new Uint32Array();
  return (await readComponent(tx, info.id, "withdrawn")).subarray(0, info.withdrawn);
}

/** A write keeps nothing: it may yet be undone, and a merge would only flush out what is useful. */
function readCached<Value extends object>(
  tx: Transaction,
  key: number | string,
  size: number,
  read: () => Promise<Value>,
): Value | Promise<Value> {
  if (tx.mode !== "readonly") return read();
  return (
    (cache.get(key) as Value | undefined) ??
    read().then((value) => {
      cache.set(key, value, { size });
      return value;
    })
  );
}
