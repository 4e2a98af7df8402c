// A page as blocks of text, and the parts of its layout that hold them.

import type { DomSnapshot, SnapshotBlock, SnapshotElement } from "../../document/dom-snapshot.ts";
import type { ElementTokens } from "./element-tokens.ts";
import type { TextMeasures } from "./measure-text.ts";

/** Sums over blocks. */
export interface TextStats {
  size: number;
  linkSize: number;
  /** Unlinked text in blocks long enough to be sentences. */
  proseSize: number;
}

/** An element that holds the start of at least one block. */
export interface Container extends TextStats {
  box: SnapshotElement;
  label: ElementTokens;
  /** Position in `BlockTree.parts`. */
  index: number;
  parent: Container | undefined;
  children: Container[];
  /** Its blocks are those from `first` up to `end`. */
  first: number;
  end: number;
  /** Its own and its ancestors'. */
  landmarks: number;
  /** The nearest ancestor with more blocks, passing over mere wrappers. */
  wider: Container | undefined;
  /** The nearest part, itself included, that is an item of a repeated region. */
  item: Container | undefined;
  /** Set on an item. */
  region: DataRegion | undefined;
  /** Equal for parts at the same place in their template. */
  path: number;
}

export interface TextBlock extends TextStats {
  block: SnapshotBlock;
  index: number;
  text: string;
  measures: TextMeasures;
  /** The innermost part around its first word. */
  part: Container;
}

/** Siblings with the same structure, such as the posts of a thread or the items of a listing. */
export interface DataRegion {
  items: Container[];
  size: number;
}

export interface BlockTree {
  outline: DomSnapshot;
  textBlocks: TextBlock[];
  /** Parents before children. */
  parts: Container[];
  regions: DataRegion[];
  labels: ElementTokens[];
}

export function countTextBlocks({ first, end }: Container): number {
  return end - first;
}
