// Runs in the page: everything that capture takes from the DOM, as JSON.

import type { SnapshotBlock, SnapshotElement } from "../../src/core/document/dom-snapshot.ts";
import type { PageHead } from "../../src/core/document/head.ts";
import { runToEnd } from "../../src/core/time/coroutine.ts";
import { readHead } from "../../src/platform/snapshot/read-head.ts";
import { DomWalker } from "../../src/platform/snapshot/walk.ts";

export interface FlatSnapshot {
  head: PageHead;
  text: string;
  isCut: boolean;
  boxes: (Omit<SnapshotElement, "parent"> & { parent: number })[];
  blocks: (Omit<SnapshotBlock, "box" | "firstBox"> & { box: number; firstBox: number })[];
}

export function probe(): FlatSnapshot {
  const outline = runToEnd(new DomWalker(document).walk());
  return {
    ...outline,
    head: readHead(document),
    boxes: outline.boxes.map((box) => ({ ...box, parent: box.parent?.index ?? -1 })),
    blocks: outline.blocks.map((block) => ({
      ...block,
      box: block.box.index,
      firstBox: block.firstBox.index,
    })),
  };
}
