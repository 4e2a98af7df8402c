// Measures a DOM snapshot once, for every later stage: its blocks, and the parts that hold them.

import {
  type DomSnapshot,
  getRangeLength,
  type SnapshotElement,
} from "../../document/dom-snapshot.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import { ElementTokenCache } from "./element-tokens.ts";
import { DIALOG } from "./landmarks.ts";
import { measureText } from "./measure-text.ts";
import { addRegions } from "./regions.ts";
import {
  type BlockTree,
  type Container,
  countTextBlocks,
  type DataRegion,
  type TextBlock,
  type TextStats,
} from "./types.ts";

const MIN_PROSE_LENGTH = 70;

export function* buildBlockTree(outline: DomSnapshot): Coroutine<BlockTree> {
  const parts: Container[] = [];
  const textBlocks: TextBlock[] = [];
  const regions: DataRegion[] = [];
  const labels = new ElementTokenCache();
  const partsByBox = new Array<Container | undefined>(outline.boxes.length);
  const getPart = (box: SnapshotElement): Container => {
    const existing = partsByBox[box.index];
    if (existing) return existing;
    const parent = box.parent && getPart(box.parent);
    const label = labels.getTokens(box);
    const isAriaHidden = box.attributes["aria-hidden"] === "true";
    const part: Container = {
      box,
      label,
      index: parts.length,
      parent,
      children: [],
      first: textBlocks.length,
      end: 0,
      size: 0,
      linkSize: 0,
      proseSize: 0,
      landmarks: (parent?.landmarks ?? 0) | label.landmarks | (isAriaHidden ? DIALOG : 0),
      wider: undefined,
      item: undefined,
      region: undefined,
      path: (Math.imul(parent?.path ?? 0, 31) + label.shape) & 0x3fffffff,
    };
    parent?.children.push(part);
    parts.push(part);
    partsByBox[box.index] = part;
    return part;
  };

  yield* forEachYielding(outline.blocks, (block, index) => {
    const text = outline.text.slice(block.start, block.end);
    const measures = measureText(text);
    const { size } = measures;
    const linkSize = (size * block.linkLength) / getRangeLength(block);
    const proseSize = size - linkSize >= MIN_PROSE_LENGTH ? size - linkSize : 0;
    const part = getPart(block.firstBox);
    const textBlock = { block, index, text, measures, part, size, linkSize, proseSize };
    textBlocks.push(textBlock);
    addTextStats(part, textBlock, index + 1);
  });
  yield* forEachYielding(
    parts.toReversed(),
    (part) => part.parent && addTextStats(part.parent, part, part.end),
  );
  yield* forEachYielding(parts, (part) => {
    const { parent } = part;
    part.wider =
      parent && countTextBlocks(parent) === countTextBlocks(part) ? parent.wider : parent;
    part.item = part.region ? part : parent?.item;
    if (part.children.length > 1 && countTextBlocks(part) > 3) addRegions(part, regions);
  });
  return { outline, textBlocks, parts, regions, labels: labels.all };
}

function addTextStats(
  part: Container,
  { size, linkSize, proseSize }: TextStats,
  end: number,
): void {
  part.size += size;
  part.linkSize += linkSize;
  part.proseSize += proseSize;
  part.end = Math.max(part.end, end);
}
