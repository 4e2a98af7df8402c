// What the trees know of a block: itself, its neighbors, the parts around it, and the page.

import { quantizeCount, quantizeLogit, quantizeOffset, quantizeRatio } from "../../ml/gbdt.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import {
  ASIDE,
  COMMENTS,
  DIALOG,
  FIGURE,
  FOOTER,
  HEADER,
  HEADING,
  LIST,
  MAIN,
  NAV,
} from "../block-tree/landmarks.ts";
import { type BlockTree, type Container, countTextBlocks } from "../block-tree/types.ts";
import type { PageMetadata } from "../metadata.ts";
import type { DuplicateStats, PageFeatures, PathStats } from "./page-features.ts";
import type { NameScores, WordScores } from "./word-scores.ts";

export interface FeatureContext {
  tree: BlockTree;
  metadata: PageMetadata;
  pageFeatures: PageFeatures;
  scores: WordScores;
}

export const FEATURE_COUNT = 50;

const PLACES = [NAV, HEADER, FOOTER, ASIDE, MAIN, FIGURE, LIST, DIALOG, COMMENTS, HEADING];
/** From least to most like running text. */
const TAG_ORDER = "div figcaption li th td dt dd h1 h6 h5 h4 h3 h2 blockquote pre p".split(" ");

/** One row of `FEATURE_COUNT` levels for each block. */
export function* extractBlockFeatures({
  tree,
  metadata,
  pageFeatures,
  scores,
}: FeatureContext): Coroutine<Uint8Array> {
  const { textBlocks, parts } = tree;
  const table = new Uint8Array(textBlocks.length * FEATURE_COUNT);
  const [page] = parts;
  if (!page) return table;

  const ofPage = Uint8Array.of(
    quantizeCount(page.size / 8),
    quantizeCount(page.proseSize / 8),
    quantizeRatio(page.linkSize, page.size),
    Number(metadata.isForum),
    Number(metadata.isProduct),
    Number(metadata.isArticle),
  );
  const ofRings = new Array<Uint8Array | undefined>(parts.length);
  const nameLevels: number[] = [];
  const textLevels: number[] = [];
  yield* forEachYielding(textBlocks, ({ part }, index) => {
    nameLevels.push(quantizeLogit((scores.names[part.index] as NameScores).inherited));
    textLevels.push(quantizeLogit(scores.text[index] as number));
  });

  const top = pageFeatures.headline?.index ?? 0;
  let proseBefore = 0;
  yield* forEachYielding(
    textBlocks,
    ({ text, size, linkSize, proseSize, measures, block, part }, index) => {
      let offset = index * FEATURE_COUNT;
      table.set(ofPage, offset);
      offset += ofPage.length;
      for (let near = index - 1; near <= index + 1; near++, offset += 2) {
        if (near < 0 || near === textBlocks.length) continue;
        table[offset] = nameLevels[near] as number;
        table[offset + 1] = textLevels[near] as number;
      }

      const copies = pageFeatures.copiesByText.get(text) as DuplicateStats;
      table[offset++] = quantizeCount(size);
      table[offset++] = quantizeRatio(linkSize, size);
      table[offset++] = measures.endsSentence ? 1 : 0;
      table[offset++] = quantizeRatio(measures.digits * 2, measures.sampled);
      table[offset++] = quantizeRatio(measures.spaces * 3, measures.sampled);
      table[offset++] = TAG_ORDER.indexOf(block.box.tag) + 1;
      table[offset++] = quantizeCount(copies.count);
      table[offset++] = copies.first < index ? 1 : 0;

      const names = scores.names[part.index] as NameScores;
      const peers = pageFeatures.peersByPath.get(part.path) as PathStats;
      const region = part.item?.region;
      table[offset++] = quantizeLogit(names.own);
      table[offset++] = quantizeLogit(names.worst);
      table[offset++] = quantizeCount(block.box.depth);
      table[offset++] = quantizeCount(peers.count);
      table[offset++] = quantizeRatio(Math.sqrt(peers.size / page.size), 1);
      table[offset++] = region ? quantizeCount(region.items.length) : 0;
      table[offset++] = region ? quantizeRatio(region.size, page.size) : 0;
      table[offset++] = quantizeRatio(index, textBlocks.length);
      table[offset++] = quantizeRatio(proseBefore, page.proseSize);
      table[offset++] = quantizeOffset(index - top);
      for (let landmarkIndex = 0; landmarkIndex < PLACES.length; landmarkIndex++)
        table[offset++] = part.landmarks & (PLACES[landmarkIndex] as number) ? 1 : 0;

      // The smallest part that has other blocks too, and the next wider one.
      const inner = countTextBlocks(part) > 1 ? part : (part.wider ?? part);
      for (
        let ancestorLevel = 0, around = inner;
        ancestorLevel < 2;
        ancestorLevel++, around = around.wider ?? around
      ) {
        const levels = ofRings[around.index] ?? extractAncestorFeatures(around, page, scores);
        ofRings[around.index] = levels;
        table.set(levels, offset);
        offset += levels.length;
      }
      proseBefore += proseSize;
    },
  );
  return table;
}

function extractAncestorFeatures(
  { size, linkSize, proseSize, box, index }: Container,
  page: Container,
  scores: WordScores,
): Uint8Array {
  return Uint8Array.of(
    quantizeRatio(linkSize, size),
    quantizeRatio(proseSize, size),
    quantizeRatio(Math.sqrt(proseSize / (page.proseSize + 1)), 1),
    quantizeCount(size / (box.after - box.index)),
    quantizeLogit((scores.names[index] as NameScores).own),
  );
}
