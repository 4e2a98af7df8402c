import type { Container } from "../block-tree/types.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";

interface RecordGroup {
  items: Container[];
  /** How much main text they hold. */
  size: number;
}

/** Repeated items that hold main text, largest run first. The rows of a grid make one run. */
export function findRecordGroups({ tree, main }: ExtractionContext): RecordGroup[] {
  const sizes = new Map<Container, number>();
  for (const { part, size } of main) {
    for (let item = part.item; item; item = item.parent?.item)
      sizes.set(item, (sizes.get(item) ?? 0) + size);
  }
  const runs = new Map<number, RecordGroup>();
  for (const item of tree.regions.flatMap(({ items }) => items)) {
    const size = sizes.get(item);
    if (!size) continue;
    const run = runs.get(item.path) ?? { items: [], size: 0 };
    run.items.push(item);
    run.size += size;
    runs.set(item.path, run);
  }
  return [...runs.values()].filter(({ items }) => items.length > 1).sort((a, b) => b.size - a.size);
}
