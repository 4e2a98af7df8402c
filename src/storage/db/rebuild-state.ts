// How far a rebuild is. The interface reads this too.

import type { Transaction } from "./schema.ts";
import { createMetadataAccessor } from "./transaction-cache.ts";

export interface Rebuild {
  /** A repair starts from nothing, so search lacks the pages that it has not reached. */
  reasons: ("cutoff" | "templates" | "repair")[];
  done: number;
  total: number;
  /** The id of the last page that is done. */
  after: number;
}

export const { read: readRebuild, write: writeRebuild } =
  createMetadataAccessor<Rebuild>("rebuild");

/** Until a repair is done, the index and the visit log lack some pages. */
export async function isRepairing(tx: Transaction): Promise<boolean> {
  return (await readRebuild(tx))?.reasons.includes("repair") ?? false;
}
