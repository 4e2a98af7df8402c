import type { LayoutFeatures } from "../../core/change/fingerprint.ts";
import { hash24 } from "../../core/ml/hash.ts";

const TRANSPARENT = "rgba(0, 0, 0, 0)";

/** A page with no styles looks like every other such page, which says nothing of it. */
export function readLayoutFeatures(element: Element): LayoutFeatures | undefined {
  const { defaultView: view, styleSheets } = element.ownerDocument;
  if (!view?.innerWidth || styleSheets.length === 0) return undefined;
  const { left, width, height } = element.getBoundingClientRect();
  const scaled = (length: number): number => Math.round((100 * length) / view.innerWidth);
  let backgroundColor = TRANSPARENT;
  for (
    let at: Element | null = element;
    at && backgroundColor === TRANSPARENT;
    at = at.parentElement
  )
    backgroundColor = view.getComputedStyle(at).backgroundColor;
  const { color } = view.getComputedStyle(element);
  return [
    scaled(left),
    scaled(width),
    scaled(height),
    hash24(color) & 0xff,
    hash24(backgroundColor) & 0xff,
  ];
}
