// How an element shows to the reader. A parsed document has no styles, so markup decides there.

import { STRUCTURAL_TAGS } from "../../core/document/tags.ts";
import { hasCase } from "../../core/text/char-class.ts";

type Display = "hidden" | "block" | "inline";

const MIN_SECTION_ELEMENTS = 5;
const MIN_SCREEN_HEIGHT = 200;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const INLINE_DISPLAY = /^(inline|contents|ruby|math)/;

export function resolveDisplay(
  element: Element,
  tag: string,
  style?: CSSStyleDeclaration,
): Display {
  const isStructural = STRUCTURAL_TAGS.has(tag);
  if (!style) {
    const isHidden =
      element.hasAttribute("hidden") || HIDING_STYLE.test(element.getAttribute("style") ?? "");
    return isHidden && !isStreamedIn(element) ? "hidden" : isStructural ? "block" : "inline";
  }
  const { display } = style;
  if (display === "none") return isStreamedIn(element) ? "block" : "hidden";
  // A whole page is faded or folded away only while it loads.
  if (tag === "body") return "block";
  if (style.opacity === "0" && !fadesIn(element, style)) return "hidden";
  if (display === "inline") return isStructural && tag !== "div" ? "block" : "inline";
  if (display !== "contents" && isVisuallyHidden(element, style)) return "hidden";
  if (isStructural) return "block";
  return tag === "br" || INLINE_DISPLAY.test(display) || isInitial(element) ? "inline" : "block";
}

/** React's server sends the late parts of a page like this, for the next script to put in place. */
function isStreamedIn(element: Element): boolean {
  return element.parentNode === element.ownerDocument.body && /^S:[\da-f]+$/.test(element.id);
}

/** Text that waits to fade in as the reader scrolls is transparent, but is not hidden. */
function fadesIn(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position === "absolute" || style.position === "fixed") return false;
  return (
    style.transitionDuration !== "0s" ||
    style.animationName !== "none" ||
    style.transform !== "none" ||
    // A whole section that keeps its room would otherwise be a hole in the page.
    element.getElementsByTagName("*").item(MIN_SECTION_ELEMENTS) !== null
  );
}

/** Collapsed, clipped to a pixel for screen readers, or parked far off the page. */
function isVisuallyHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.contentVisibility === "hidden") return true;
  if (style.overflowY !== "visible" && isCollapsed(element)) return true;
  const { position } = style;
  if (position !== "absolute" && position !== "fixed") return false;
  return Number.parseFloat(style.left) <= -999 || Number.parseFloat(style.top) <= -9999;
}

/** The wrapper of an application has no height either, when all of it is in a fixed child. */
function isCollapsed(element: Element): boolean {
  if (element.clientHeight > 1 && element.clientWidth > 1) return false;
  const escapes = (child: Element): boolean =>
    child.clientHeight > MIN_SCREEN_HEIGHT && getComputedStyle(child).position === "fixed";
  return ![...element.children].slice(0, 5).some(escapes);
}

/** A drop capital, or one letter of an animated heading: styled apart, yet part of its word. */
function isInitial({ firstChild, lastChild }: Element): boolean {
  const text = firstChild === lastChild ? firstChild?.nodeValue : undefined;
  return text?.length === 1 && hasCase(text);
}

/** Whether margins or padding part an inline element from its neighbors, as with a row of tags. */
export function hasInlineSpacing(element: Element, style: CSSStyleDeclaration): boolean {
  const gaps = [style.marginLeft, style.marginRight, style.paddingLeft, style.paddingRight];
  return gaps.some((gap) => Number.parseFloat(gap) >= 3) && !isInitial(element);
}
