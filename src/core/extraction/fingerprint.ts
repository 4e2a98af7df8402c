// Cuts a page into the sections of its layout, and samples each.

import {
  type Fingerprint,
  type LayoutFeatures,
  MAX_SECTIONS,
  SAMPLE_SIZES,
  type SampleField,
  type Section,
} from "../change/fingerprint.ts";
import type { SnapshotElement } from "../document/dom-snapshot.ts";
import type { Kind } from "../document/kinds.ts";
import { hash24 } from "../ml/hash.ts";
import { forEachShingle } from "../text/shingles.ts";
import { type Coroutine, forEachYielding } from "../time/coroutine.ts";
import type { BlockTree, Container } from "./block-tree/types.ts";
import { type ExtractionContext, sumBlockSizes } from "./main-text/select-blocks.ts";
import { BottomKSketch } from "./minhash.ts";

/** A part with less than this share of the text is not cut further. */
const MIN_SPLIT_RATIO = 1 / 8;
/** Nor is a long run of paragraphs or items. */
const RUN_LENGTH = 8;
/** More would not change a sample much. */
const MAX_BLOCK_LENGTH = 4000;

export function* computeFingerprint(
  { tree, main }: ExtractionContext,
  kind: Kind,
  getLayout: (box: SnapshotElement) => LayoutFeatures | undefined,
): Coroutine<Fingerprint> {
  const { textBlocks, outline } = tree;
  const parts = splitIntoSections(tree);
  const [shingles, links, images] = [
    new BottomKSketch(SAMPLE_SIZES.shingles),
    new BottomKSketch(SAMPLE_SIZES.links),
    new BottomKSketch(SAMPLE_SIZES.images),
  ];
  const drafts: Omit<Section, SampleField>[] = [];
  for (const [index, part] of parts.entries()) {
    const draft = { place: part.path & 0xffff, size: 0, digest: 0, look: getLayout(part.box) };
    const addShingle = (shingle: number): void => {
      draft.digest = (draft.digest + shingle) & 0xffff;
      if (shingle <= shingles.threshold) shingles.add(shingle, index);
    };
    // What lies between two sections goes with the one before.
    const [start, next] = [index === 0 ? undefined : part, parts[index + 1]];
    yield* forEachYielding(textBlocks.slice(start?.first, next?.first), ({ text }) => {
      draft.size += text.length;
      forEachShingle(text.slice(0, MAX_BLOCK_LENGTH), addShingle);
    });
    const addTargets = ({ attributes: { href, src } }: SnapshotElement): void => {
      if (href) links.add(hashLinkTarget(href), index);
      if (src) images.add(hashLinkTarget(src), index);
    };
    yield* forEachYielding(
      outline.boxes.slice(start?.box.index, next?.box.index),
      addTargets,
      1024,
    );
    drafts.push(draft);
  }

  const sampled = [shingles, links, images].map((sample) => sample.groupBySection(drafts.length));
  // A short post has links too: to its writer, itself and a reply.
  const teasers = main.filter(
    ({ part, linkSize, size }) => linkSize * 2 > size || (kind !== "forum" && isTeaser(part.item)),
  );
  return {
    sections: drafts.map((draft, index) => ({
      ...draft,
      shingles: sampled[0]?.[index] ?? [],
      links: sampled[1]?.[index] ?? [],
      images: sampled[2]?.[index] ?? [],
    })),
    teaserShare: Math.round((100 * sumBlockSizes(teasers)) / (sumBlockSizes(main) || 1)) / 100,
  };
}

const MAX_TEASER_LENGTH = 700;
const MIN_HEADLINE_LENGTH = 15;

const isTeaser = (item: Container | undefined): boolean =>
  item !== undefined && item.size < MAX_TEASER_LENGTH && item.linkSize >= MIN_HEADLINE_LENGTH;

/** Without the host, which a site may write or leave out. */
const hashLinkTarget = (url: string): number =>
  hash24(url.slice(0, 300).replace(/^.*?\/\/[^/]*/, ""));

function splitIntoSections({ parts: [root] }: BlockTree): Container[] {
  if (!root) return [];
  const cut = (part: Container): Container[] => {
    const { children, size } = part;
    const isRun =
      children.length > RUN_LENGTH &&
      size < root.size * (1 - MIN_SPLIT_RATIO) &&
      children.every((child) => child.size * 2 < size);
    return size < root.size * MIN_SPLIT_RATIO || children.length === 0 || isRun
      ? [part]
      : children.flatMap(cut);
  };
  return cut(root)
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_SECTIONS)
    .sort((a, b) => a.index - b.index);
}
