// How much of a page was new, in the units that a reader would count.

import { countShared } from "../text/overlap.ts";
import { diffBlocks } from "./block-diff.ts";
import { getItemKeys } from "./features.ts";
import type { ComparableRevision } from "./revision.ts";

export interface ChangeStats {
  fresh: number;
  total: number;
  unit: "item" | "passage";
}

export function computeChangeStats(
  before: ComparableRevision,
  after: ComparableRevision,
): ChangeStats {
  const [old, items] = [getItemKeys(before), getItemKeys(after)];
  const addedCount = items.size - countShared(items, old);
  // Items that hardly changed are not what the page was ignored for.
  if (old.size > 0 && addedCount > items.size / 4)
    return { fresh: addedCount, total: items.size, unit: "item" };
  const shown = diffBlocks(before, after).filter(({ fate }) => fate !== "removed");
  const added = shown.filter(({ fate }) => fate === "added");
  return { fresh: added.length, total: shown.length, unit: "passage" };
}
