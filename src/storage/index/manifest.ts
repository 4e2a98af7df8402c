// The list of segments. Writing it is what makes any change to the index take effect.

import { sum } from "d3-array";
import type { Transaction } from "../db/schema.ts";
import { createMetadataAccessor } from "../db/transaction-cache.ts";

export interface SegmentInfo {
  id: number;
  /** 0 for a single page; each merge adds one. */
  level: number;
  /** Its pages, the deleted ones too. */
  size: number;
  withdrawn: number;
  /** The sum of its pages' lengths. */
  length: number;
  lowestPage: number;
  highestPage: number;
  /** It still holds words of a forgotten page. */
  mustPurge?: true;
}

export interface Merge {
  /** As they were when it began. */
  inputs: SegmentInfo[];
  output: Pick<SegmentInfo, "id" | "level">;
}

export interface Manifest {
  /** Oldest first. */
  segments: SegmentInfo[];
  nextSegment: number;
  merge?: Merge | undefined;
}

const manifestRow = createMetadataAccessor<Manifest>("manifest");

export const writeManifest = manifestRow.write;

export async function readManifest(tx: Transaction): Promise<Manifest> {
  return (await manifestRow.read(tx)) ?? createEmptyManifest();
}

/** Readers cache by segment id, so an index that starts again must not reuse the ids. */
export function createEmptyManifest(): Manifest {
  return { segments: [], nextSegment: Math.floor(Math.random() * 2 ** 36) };
}

export function countLiveDocs({ segments }: Manifest): number {
  return sum(segments, ({ size, withdrawn }) => size - withdrawn);
}
