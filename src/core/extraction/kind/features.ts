// What the kind model sees of a page: groups of hashed words, and of measures cut into steps.

import { getMetaValue } from "../../document/head.ts";
import { hash24 } from "../../ml/hash.ts";
import { CODE, COMMENTS, HEADING, LIST, TABLE } from "../block-tree/landmarks.ts";
import type { Container, TextBlock } from "../block-tree/types.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";

const PRICE = /[$€£¥₹] ?\d|\d ?(€|USD|EUR|kr)/g;
const WORD = /[a-z]{2,}/g;
/** Blocks from the headline on, which hold the byline, the price or the first items. */
const LEADING_BLOCK_COUNT = 30;
const MAX_SAMPLED = 200;
const MAX_NAME_WORDS = 120;
const MAX_STEPS = 12;

export function extractKindFeatures(page: ExtractionContext): number[][] {
  const { metadata, tree, main, headline } = page;
  const { head, url, types } = metadata;
  const top = headline?.index ?? main[0]?.index ?? 0;
  const opening = tree.textBlocks.slice(Math.max(0, top - 3), top + LEADING_BLOCK_COUNT);
  const sample = main.slice(0, MAX_SAMPLED);
  const lastSlash = url.pathname.lastIndexOf("/", url.pathname.length - 2);
  const labels = opening.map(({ text }) => (text.length < 60 ? text : "")).join(" ");
  const groups = [
    `${url.hostname.split(".").slice(0, -2)} ${url.pathname.slice(0, lastSlash + 1)}`,
    url.pathname.slice(lastSlash),
    `${[...types].join(" ")} og${getMetaValue(head, "og:type")} ${getMetaValue(head, "generator")}`,
    `${head.title} ${getMetaValue(head, "description") ?? ""}`.slice(0, 300),
    tree.outline.boxes[0]?.names.slice(0, 300) ?? "",
    labels,
    sample
      .slice(0, 12)
      .map(({ text }) => text.slice(0, 80))
      .join(" "),
  ].map((text, space) =>
    [...new Set(text.toLowerCase().match(WORD))].map((word) => hash24(word, space + 1)),
  );
  return [
    ...groups,
    collectAncestorTokens(opening.concat(sample)),
    ...computeNumericFeatures(page, sample, labels, top).map(thermometerEncode),
  ];
}

function collectAncestorTokens(textBlocks: TextBlock[]): number[] {
  const seen = new Set<Container>();
  const words = new Set<number>();
  for (let index = 0; index < textBlocks.length && words.size < MAX_NAME_WORDS; index++) {
    for (let part = textBlocks[index]?.part; part?.parent && !seen.has(part); part = part.parent) {
      seen.add(part);
      for (const word of part.label.words) words.add(word);
    }
  }
  return [...words];
}

/** A value sets off every step below it, so that a linear model can follow a curve. */
function thermometerEncode(value: number, measure: number): number[] {
  const steps: number[] = [];
  for (let step = 0; step <= value + 0.5 && step <= MAX_STEPS; step++)
    steps.push(hash24("", 100 + measure * 16 + step));
  return steps;
}

const log2p1 = (count: number): number => Math.log2(1 + count);

function computeNumericFeatures(
  { tree, metadata, main }: ExtractionContext,
  sample: TextBlock[],
  labels: string,
  top: number,
): number[] {
  const sums = {
    size: 1,
    prose: 0,
    links: 0,
    items: 0,
    code: 0,
    comments: 0,
    headings: 0,
    lists: 0,
    tables: 0,
  };
  const paths = new Set<number>();
  for (const { size, proseSize, linkSize, part } of sample) {
    paths.add(part.path);
    sums.size += size;
    sums.prose += proseSize;
    sums.links += linkSize;
    if (part.item) sums.items += size;
    if (part.landmarks & CODE) sums.code += size;
    if (part.landmarks & COMMENTS) sums.comments += size;
    if (part.landmarks & HEADING) sums.headings += size;
    if (part.landmarks & LIST) sums.lists += size;
    if (part.landmarks & TABLE) sums.tables += size;
  }
  const below = tree.textBlocks.slice(top, top + MAX_SAMPLED);
  const textBelow = tree.outline.text
    .slice(below[0]?.block.start, below.at(-1)?.block.end)
    .slice(0, 20_000);
  const [largest] = tree.regions
    .filter(({ items }) => items.length > 2 && (items[0]?.first ?? 0) >= top)
    .sort((a, b) => b.size - a.size);
  const path = metadata.url.pathname.split("/").filter(Boolean);
  const pageSize = tree.parts[0]?.size ?? 1;
  return [
    ...Object.values(sums).map((amount) => Math.sqrt(amount / sums.size) * 6),
    log2p1(sums.size / 200),
    log2p1(sums.prose / 200),
    log2p1(sums.size / (sample.length + 1) / 10) * 2,
    log2p1(main.length),
    log2p1(paths.size),
    (sums.size / pageSize) * 6,
    log2p1(labels.match(PRICE)?.length ?? 0),
    log2p1(textBelow.match(PRICE)?.length ?? 0),
    log2p1(below.filter(({ part, linkSize }) => linkSize > 0 && part.landmarks & HEADING).length),
    log2p1(labels.match(/\b20\d\d\b| ago\b/g)?.length ?? 0),
    log2p1(largest?.items.length ?? 0),
    ((largest?.size ?? 0) / pageSize) * 6,
    path.length,
    log2p1(path.at(-1)?.split("-").length ?? 0) * 2,
    Number(metadata.isForum),
    Number(metadata.isProduct),
    Number(metadata.isArticle),
    Number(getMetaValue(metadata.head, "article:published_time") !== undefined),
  ];
}
