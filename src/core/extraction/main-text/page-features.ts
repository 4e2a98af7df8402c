// Page-wide facts against which each block is placed.

import { getMetaValue } from "../../document/head.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import { NAV } from "../block-tree/landmarks.ts";
import type { BlockTree, TextBlock } from "../block-tree/types.ts";
import type { PageMetadata } from "../metadata.ts";

/** Blocks that sit at the same place in the page's template. */
export interface PathStats {
  count: number;
  size: number;
}

export interface DuplicateStats {
  count: number;
  first: number;
}

export interface PageFeatures {
  /** The block most like the title. */
  headline: TextBlock | undefined;
  peersByPath: Map<number, PathStats>;
  copiesByText: Map<string, DuplicateStats>;
}

export function* computePageFeatures(
  { textBlocks }: BlockTree,
  { head }: PageMetadata,
): Coroutine<PageFeatures> {
  const titles = `${head.title} ${getMetaValue(head, "og:title") ?? ""}`
    .slice(0, 600)
    .toLowerCase();
  const pageFeatures: PageFeatures = {
    headline: undefined,
    peersByPath: new Map(),
    copiesByText: new Map(),
  };
  let bestHeadline = 0;
  yield* forEachYielding(textBlocks, (textBlock) => {
    const { text, size, linkSize, part, index, block } = textBlock;
    const peers = pageFeatures.peersByPath.get(part.path) ?? { count: 0, size: 0 };
    if (peers.count++ === 0) pageFeatures.peersByPath.set(part.path, peers);
    peers.size += size;
    const copies = pageFeatures.copiesByText.get(text) ?? { count: 0, first: index };
    if (copies.count++ === 0) pageFeatures.copiesByText.set(text, copies);

    if (size < 8 || size > 250 || part.landmarks & NAV) return;
    const titleShare = titles.includes(text.toLowerCase()) ? Math.min(size / 30, 1.5) : 0;
    const score = titleShare + (block.box.tag === "h1" ? 1 : 0) - (linkSize > 0 ? 0.3 : 0);
    if (score > bestHeadline) {
      bestHeadline = score;
      pageFeatures.headline = textBlock;
    }
  });
  return pageFeatures;
}
