// Finds runs of sibling subtrees with the same structure.

import { type Container, countTextBlocks, type DataRegion } from "./types.ts";

/** Adds the regions among a part's children, and marks their items. */
export function addRegions({ children }: Container, regions: DataRegion[]): void {
  const byStructure = new Map<number, DataRegion>();
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as Container;
    // A run of single blocks is just a list or a text.
    if (countTextBlocks(child) < 2) continue;
    // Items are alike in how they are labeled and how they open; further in, they vary.
    const structure = child.children[0]?.path ?? child.path;
    const region = byStructure.get(structure);
    if (!region) {
      byStructure.set(structure, { items: [child], size: child.size });
      continue;
    }
    if (region.items.length === 1) {
      (region.items[0] as Container).region = region;
      regions.push(region);
    }
    region.items.push(child);
    region.size += child.size;
    child.region = region;
  }
}
