// A page's links: those of its main text first, then those of its lists, then its navigation.

import { bisector } from "d3-array";
import { getRangeText, type SnapshotElement } from "../../core/document/dom-snapshot.ts";
import {
  MAX_LINK_CONTEXT_LENGTH,
  MAX_LINK_TEXT_LENGTH,
  MAX_LINK_URL_LENGTH,
  MAX_LINKS,
} from "../../core/document/limits.ts";
import { FOOTER, HEADER, NAV } from "../../core/extraction/block-tree/landmarks.ts";
import type { TextBlock } from "../../core/extraction/block-tree/types.ts";
import type { ExtractionContext } from "../../core/extraction/main-text/select-blocks.ts";
import { resolveLinkUrl } from "../../core/extraction/records/links.ts";
import { LINK_REGIONS, type Link, type LinkRegion } from "../../core/links/link.ts";
import type { Coroutine } from "../../core/time/coroutine.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import type { DomWalker } from "../snapshot/walk.ts";

const SENTENCE_END = /[.!?]\s+(?=\p{Lu})|[。！？]/gu;
const LINKS_PER_STEP = 64;
const findBlockAt = bisector(({ block }: TextBlock) => block.end).right;

interface LinkCandidate {
  element: Element;
  box?: SnapshotElement;
  textBlock?: TextBlock | undefined;
}

/** With room for more than are kept, a target comes once for each link to it. */
export function* findLinks(
  context: ExtractionContext,
  walker: DomWalker,
  count: number,
): Coroutine<Link[]> {
  const { tree, metadata } = context;
  const base = URL.parse(metadata.head.base ?? "", metadata.url)?.href ?? metadata.url.href;
  const seen = new Set([normalizeUrl(metadata.url.href).address]);
  const links: Link[] = [];
  let tried = 0;
  for (const [region, { element, box, textBlock }] of listLinkCandidates(context, walker)) {
    if (links.length === count || tried === count * 4) break;
    if (++tried % LINKS_PER_STEP === 0) yield;
    const url = resolveLinkUrl(element.getAttribute("href") ?? undefined, base);
    if (!url || url.length > MAX_LINK_URL_LENGTH || seen.has(url)) continue;
    const text = box ? getRangeText(tree.outline, box) : element.textContent;
    const alt = element.querySelector("img[alt]")?.getAttribute("alt") ?? "";
    const around =
      box && textBlock ? getLinkContext(box, textBlock, tree.textBlocks[textBlock.index + 1]) : "";
    if (count <= MAX_LINKS) seen.add(url);
    links.push({
      url,
      text: normalizeText(text, MAX_LINK_TEXT_LENGTH),
      alt: normalizeText(alt, MAX_LINK_TEXT_LENGTH),
      around,
      place: region,
    });
  }
  return links;
}

const normalizeText = (text: string, length: number): string =>
  text.replace(/\s+/g, " ").trim().slice(0, length).toWellFormed();

function* listLinkCandidates(
  { tree, main }: ExtractionContext,
  walker: DomWalker,
): Generator<[LinkRegion, LinkCandidate]> {
  const byPlace: Record<LinkRegion, LinkCandidate[]> = { main: [], repeated: [], navigation: [] };
  const inMain = new Set(main);
  for (const box of tree.outline.boxes) {
    const { href } = box.attributes;
    if (box.tag !== "a" || !href || /^#[\w:.-]*$/.test(href)) continue;
    const textBlock = tree.textBlocks[findBlockAt(tree.textBlocks, box.start)];
    byPlace[classifyRegion(textBlock, inMain)].push({
      element: walker.getDomElement(box),
      box,
      textBlock,
    });
  }
  for (const region of LINK_REGIONS) for (const found of byPlace[region]) yield [region, found];
  for (const menu of walker.menus)
    for (const element of menu.querySelectorAll("a[href]")) yield ["navigation", { element }];
}

function classifyRegion(
  textBlock: TextBlock | undefined,
  inMain: ReadonlySet<TextBlock>,
): LinkRegion {
  if (!textBlock) return "navigation";
  const { part, linkSize, size } = textBlock;
  if (inMain.has(textBlock)) return part.item && linkSize * 2 > size ? "repeated" : "main";
  return part.item && !(part.landmarks & (NAV | HEADER | FOOTER)) ? "repeated" : "navigation";
}

/** A link that is a whole block, as a teaser's headline is, has the block after it for its surroundings. */
function getLinkContext(
  box: SnapshotElement,
  { block, text, part }: TextBlock,
  next: TextBlock | undefined,
): string {
  if (box.start <= block.start && box.end >= block.end)
    return part.item && next?.part.item === part.item && next.linkSize === 0
      ? normalizeText(next.text, MAX_LINK_CONTEXT_LENGTH)
      : "";
  const offset = Math.max(0, box.start - block.start);
  const from = Math.max(0, offset - MAX_LINK_CONTEXT_LENGTH / 2);
  const near = text.slice(from, offset + MAX_LINK_CONTEXT_LENGTH);
  const ends = [...near.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length);
  const start = ends.findLast((end) => end <= offset - from);
  const sentence = near.slice(
    start,
    ends.find((end) => end >= box.end - block.start - from),
  );
  const whole = start === undefined && from > 0 ? `…${sentence.replace(/^\S*\s/, "")}` : sentence;
  return whole.length > MAX_LINK_CONTEXT_LENGTH
    ? `${normalizeText(whole, MAX_LINK_CONTEXT_LENGTH - 1).replace(/\s\S*$/, "")}…`
    : normalizeText(whole, MAX_LINK_CONTEXT_LENGTH);
}
