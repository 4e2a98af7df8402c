// The part of a page where its credits stand: around the headline and the ends of the main text.

import type { SnapshotElement } from "../../document/dom-snapshot.ts";
import { ARTICLE, COMMENTS, FOOTER, MAIN, NAV } from "../block-tree/landmarks.ts";
import type { BlockTree, TextBlock } from "../block-tree/types.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";

export interface BylineCandidate {
  textBlock: TextBlock;
  /** From 1 beside the headline down to 0. */
  proximity: number;
}

const BLOCKS_BEFORE = 6;
const BLOCKS_AFTER = 24;
const BLOCKS_AT_END = 24;
const MAX_BYLINE_LENGTH = 220;

export function findBylineCandidates({
  tree,
  headline,
  main,
}: ExtractionContext): BylineCandidate[] {
  const { textBlocks } = tree;
  const opening = main.find(({ proseSize }) => proseSize > 0)?.index ?? main[0]?.index ?? 0;
  const closing = main.at(-1)?.index ?? 0;
  const top = headline?.index ?? opening;
  const windows = [
    textBlocks.slice(Math.max(0, top - BLOCKS_BEFORE), top + BLOCKS_AFTER + 1),
    textBlocks.slice(Math.max(0, opening - BLOCKS_BEFORE), opening + 1),
    textBlocks.slice(Math.max(0, closing - 2), closing + BLOCKS_AT_END + 1),
  ];
  return [...new Set(windows.flat())].flatMap((textBlock) => {
    const { index } = textBlock;
    const byHeadline = 1 - (index < top ? (top - index) * 3 : index - top) / (BLOCKS_AFTER + 6);
    const byOpening = index <= opening ? 0.7 - (opening - index) / 30 : 0;
    const proximity = Math.max(byHeadline, byOpening, 0.2);
    if (textBlock === headline || textBlock.text.length > MAX_BYLINE_LENGTH) return [];
    const { landmarks, item } = textBlock.part;
    const isSiteFooter = landmarks & FOOTER && !(landmarks & (ARTICLE | MAIN));
    // Teasers and comments carry the credits of other texts.
    const isElsewhere = index > opening && (landmarks & COMMENTS || (item && index > closing));
    return landmarks & NAV || isSiteFooter || isElsewhere ? [] : { textBlock, proximity };
  });
}

const MAX_ELEMENT_COUNT = 30;

/** The elements that begin in a block, and those that hold little else. */
export function getBlockElements(
  { block, part }: TextBlock,
  { outline }: BlockTree,
): SnapshotElement[] {
  const boxes: SnapshotElement[] = [];
  for (
    let above: typeof part | undefined = part;
    above && above.size <= MAX_BYLINE_LENGTH;
    above = above.parent
  ) {
    boxes.push(above.box);
  }
  for (let index = part.box.index + 1; index < part.box.index + MAX_ELEMENT_COUNT; index++) {
    const box = outline.boxes[index];
    if (!box || box.start >= block.end) break;
    if (box.end > block.start && box.end <= block.end && box.end > box.start) boxes.push(box);
  }
  return boxes;
}
