// The rows of a segment. All but the list of deleted pages are written once and never changed.

import type { Transaction } from "../db/schema.ts";
import type { BlockRow } from "./block.ts";
import type { KeyphraseDocValues } from "./doc-values.ts";
import type { SegmentInfo } from "./manifest.ts";
import type { SegmentTermStats, WordCounts } from "./term-stats.ts";

export interface SegmentHeader {
  pageIds: Uint32Array;
  /** In words. */
  lengths: Uint16Array;
  /** The last term of each block. */
  fences: string[];
  /** A segment of one page is one row. */
  inline?: { ballots: KeyphraseDocValues; blocks: BlockRow[] };
}

/** How far the merge that makes this segment has come. */
export interface MergeCheckpoint {
  /** Terms up to this one are written. */
  after: string;
  fences: string[];
  filters: Uint8Array[];
  frequent: WordCounts;
}

interface SegmentComponents {
  head: SegmentHeader;
  /** Page ids, in the order of their deletion. */
  withdrawn: Uint32Array;
  summary: SegmentTermStats;
  ballots: KeyphraseDocValues;
  /** One a block. */
  filters: Uint8Array[];
  draft: MergeCheckpoint;
}

const COMPONENT_NAMES: (keyof SegmentComponents)[] = [
  "head",
  "withdrawn",
  "summary",
  "ballots",
  "filters",
  "draft",
];
const ROWS_PER_SEGMENT = 2 ** 16;

/** A part by its name, or a block by its number. */
export function getRowKey(segment: number, part: keyof SegmentComponents | number): number {
  const row =
    typeof part === "number" ? COMPONENT_NAMES.length + part : COMPONENT_NAMES.indexOf(part);
  return segment * ROWS_PER_SEGMENT + row;
}

export const getSegmentId = (key: number): number => Math.floor(key / ROWS_PER_SEGMENT);

export class CorruptIndexError extends Error {
  override readonly name = "CorruptIndexError";

  constructor() {
    super("a part of the word index is missing.");
  }
}

export async function readRow<Row>(tx: Transaction, key: number): Promise<Row> {
  const row = await tx.parts.get(key);
  if (row === undefined) throw new CorruptIndexError();
  return row as Row;
}

export function readComponent<Name extends keyof SegmentComponents>(
  tx: Transaction,
  segment: number,
  name: Name,
): Promise<SegmentComponents[Name]> {
  return readRow(tx, getRowKey(segment, name));
}

export async function writeComponents(
  tx: Transaction,
  segment: number,
  parts: Partial<SegmentComponents>,
): Promise<void> {
  const keys = Object.keys(parts).map((name) =>
    getRowKey(segment, name as keyof SegmentComponents),
  );
  await tx.parts.bulkPut(Object.values(parts), keys);
}

export async function writeBlocks(
  tx: Transaction,
  segment: number,
  first: number,
  blocks: BlockRow[],
): Promise<void> {
  await tx.parts.bulkPut(
    blocks,
    blocks.map((_, index) => getRowKey(segment, first + index)),
  );
}

export async function deleteSegment(
  tx: Transaction,
  { id, level }: Pick<SegmentInfo, "id" | "level">,
): Promise<void> {
  // Deleting one row is far quicker than deleting a range.
  if (level === 0) return tx.parts.delete(getRowKey(id, "head"));
  await tx.parts
    .where(":id")
    .between(getRowKey(id, "head"), getRowKey(id + 1, "head"))
    .delete();
}
