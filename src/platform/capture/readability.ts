// Asks Readability which blocks are the article.

import Readability from "@mozilla/readability/Readability.js";
import type { SnapshotElement } from "../../core/document/dom-snapshot.ts";
import { STRUCTURAL_TAGS } from "../../core/document/tags.ts";
import type { TextBlock } from "../../core/extraction/block-tree/types.ts";
import { type Coroutine, forEachYielding } from "../../core/time/coroutine.ts";

/** Readability cannot pause, and its time grows with both depth and text. */
const MAX_ELEMENTS = 250;
const MAX_BLOCK_LENGTH = 400;

/**
 * Readability gets a small copy built from the blocks, so it never sees hidden text or drafts,
 * and its choice maps back to whole blocks.
 */
export function* runReadability(
  textBlocks: TextBlock[],
  page: Document,
): Coroutine<Set<TextBlock>> {
  const copy = page.implementation.createHTMLDocument("");
  const elements = new Map<SnapshotElement, Element>();
  const getElement = (box: SnapshotElement): Element => {
    const { parent } = box;
    if (!parent) return copy.body;
    const isWrapper = box.tag === "div" && parent.start === box.start && parent.end === box.end;
    let element = elements.get(box);
    if (!element) {
      const holder = getElement(parent);
      if (isWrapper || elements.size >= MAX_ELEMENTS) return holder;
      element = holder.appendChild(
        copy.createElement(STRUCTURAL_TAGS.has(box.tag) ? box.tag : "div"),
      );
      element.className = box.names;
      elements.set(box, element);
    }
    return element;
  };

  yield* forEachYielding(textBlocks, ({ text, block }, index) => {
    const start = text.slice(0, MAX_BLOCK_LENGTH);
    const holder = getElement(block.box).appendChild(copy.createElement("span"));
    holder.dataset.textBlock = String(index);
    if (block.linkLength > 0)
      holder.appendChild(copy.createElement("a")).append(start.slice(0, block.linkLength));
    holder.append(start.slice(block.linkLength));
  });

  // A threshold of 1 stops its retries, which go through innerHTML.
  const options = { charThreshold: 1, disableJSONLD: true, serializer: (node: Node) => node };
  const article = new Readability(copy, options).parse()?.content as Element | undefined;
  const holders = article?.querySelectorAll<HTMLElement>("[data-passage]") ?? [];
  return new Set(
    [...holders].flatMap(({ dataset }) => textBlocks[Number(dataset.textBlock)] ?? []),
  );
}
