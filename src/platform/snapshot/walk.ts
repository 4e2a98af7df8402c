// The one walk over a page. It reads what is shown, in the order shown, and changes nothing.

import {
  type DomSnapshot,
  NO_ATTRIBUTES,
  type SnapshotElement,
} from "../../core/document/dom-snapshot.ts";
import { MAX_DEPTH, MAX_ELEMENT_COUNT, MAX_PAGE_TEXT_LENGTH } from "../../core/document/limits.ts";
import {
  OPAQUE_TAGS,
  SIGNIFICANT_EMPTY_TAGS,
  SKIPPED_TAGS,
  STRUCTURAL_TAGS,
} from "../../core/document/tags.ts";
import { isLower, isUpper } from "../../core/text/char-class.ts";
import type { Coroutine } from "../../core/time/coroutine.ts";
import { getImageSource, isLargeMenu, readAttributes } from "./markup.ts";
import { isWordCharacter, TextBuilder, type TextContext } from "./text-builder.ts";
import { hasInlineSpacing, resolveDisplay } from "./visibility.ts";

/** Told of the places where text can appear without a mutation of the document itself. */
export interface WalkListener {
  onHidden(element: Element): void;
  onInvisible(element: Element): void;
  onShadowRoot(root: ShadowRoot): void;
}

interface Frame extends TextContext {
  element: Element;
  style: CSSStyleDeclaration | undefined;
  isBlock: boolean;
  next: Node | null;
  /** What a slot has yet to show, last first. */
  slotted: Node[] | undefined;
}

const NODES_PER_STEP = 64;
/** Reading these from `Node` would be a call into the browser each time. */
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

export class DomWalker {
  private readonly page: Document;
  private readonly listener?: WalkListener;
  /** The large ones, which are passed over. */
  readonly menus: Element[] = [];
  readonly shadowRoots: ShadowRoot[] = [];
  private readonly view: Window | null;
  private readonly boxes: SnapshotElement[] = [];
  /** By box. */
  private readonly elements: Element[] = [];
  private readonly builder = new TextBuilder();
  private isCut = false;
  /** A whole page is invisible only while it loads. */
  private isBodyHidden = false;
  private readonly stack: Frame[] = [];
  /** Inline elements opened or closed right after a word. */
  private readonly edges: Frame[] = [];

  constructor(page: Document, listener?: WalkListener) {
    this.page = page;
    this.listener = listener;
    this.view = page.defaultView;
  }

  *walk(): Coroutine<DomSnapshot> {
    const { body, designMode } = this.page;
    if (body && designMode !== "on" && !body.isContentEditable) this.enter(body, undefined);
    while (this.advance(NODES_PER_STEP)) yield;
    return this.outline;
  }

  /** As far as the walk has come. */
  get outline(): DomSnapshot {
    const { boxes, builder, isCut } = this;
    return { text: builder.text, blocks: builder.blocks, boxes, isCut };
  }

  getDomElement({ index }: SnapshotElement): Element {
    return this.elements[index] as Element;
  }

  /** Returns false when the walk is over. */
  private advance(nodes: number): boolean {
    for (let count = 0; count < nodes; count++) {
      const frame = this.stack[this.stack.length - 1];
      if (!frame) return false;
      const node = frame.slotted ? frame.slotted.pop() : frame.next;
      const isFull =
        this.boxes.length >= MAX_ELEMENT_COUNT || this.builder.text.length >= MAX_PAGE_TEXT_LENGTH;
      if (!node || isFull) {
        if (node) this.isCut = true;
        this.leave(frame);
        continue;
      }
      frame.next = node.nextSibling;
      const { nodeType } = node;
      if (nodeType === TEXT_NODE) this.readText(node as Text, frame);
      else if (nodeType === ELEMENT_NODE) this.enter(node as Element, frame);
    }
    return true;
  }

  private enter(element: Element, parent: Frame | undefined): void {
    const tag = element.localName;
    if (SKIPPED_TAGS.has(tag)) return;
    if (this.stack.length >= MAX_DEPTH) {
      this.isCut = true;
      return;
    }
    const { shadowRoot } = element;
    const next = (shadowRoot ?? element).firstChild;
    const isEmpty = OPAQUE_TAGS.has(tag) || (next === null && !shadowRoot && tag !== "slot");
    // Styles cost most of the walk, and matter only around text.
    if (isEmpty && parent && !SIGNIFICANT_EMPTY_TAGS.has(tag)) {
      this.skipEmptyElement(element, tag, parent);
      return;
    }
    const style = this.view?.getComputedStyle(element);
    if (!parent) this.isBodyHidden = style?.visibility === "hidden";
    const display = resolveDisplay(element, tag, style);
    if (display === "hidden") {
      this.listener?.onHidden(element);
      return;
    }
    if (tag === "br") {
      this.builder.addLineBreak();
      return;
    }
    const isBlock = display === "block";
    if (isBlock) this.builder.endBlock();
    const box = this.addElement(element, tag, parent?.box);
    const skipChildren = !readAttributes(element, box) || OPAQUE_TAGS.has(tag);
    if (skipChildren || isLargeMenu(element, box)) {
      if (!skipChildren) this.menus.push(element);
      this.builder.addSpace();
      return;
    }

    if (shadowRoot) {
      this.shadowRoots.push(shadowRoot);
      this.listener?.onShadowRoot(shadowRoot);
    }
    const slotted = tag === "slot" ? (element as HTMLSlotElement).assignedNodes() : undefined;
    const frame: Frame = {
      element,
      style,
      box,
      isBlock,
      blockBox: isBlock || !parent ? box : parent.blockBox,
      inLink: parent?.inLink || (tag === "a" && box.attributes.href !== undefined),
      isPreformatted: parent?.isPreformatted || tag === "pre",
      next,
      slotted: slotted?.length ? slotted.reverse() : undefined,
    };
    this.stack.push(frame);
    if (!isBlock && this.builder.isInWord) this.edges.push(frame);
  }

  private skipEmptyElement(element: Element, tag: string, parent: Frame): void {
    const box = this.addElement(element, tag, parent.box);
    if (tag === "a" || element.hasAttribute("contenteditable")) readAttributes(element, box);
    if (tag === "img") box.attributes = { ...NO_ATTRIBUTES, src: getImageSource(element) };
    if (STRUCTURAL_TAGS.has(tag)) this.builder.endBlock();
    else if (OPAQUE_TAGS.has(tag)) this.builder.addSpace();
  }

  private addElement(
    element: Element,
    tag: string,
    parent: SnapshotElement | undefined,
  ): SnapshotElement {
    const index = this.boxes.length;
    const start = this.builder.text.length;
    const depth = this.stack.length;
    const after = index + 1;
    const box = {
      index,
      after,
      parent,
      depth,
      tag,
      names: "",
      attributes: NO_ATTRIBUTES,
      start,
      end: start,
    };
    this.boxes.push(box);
    this.elements.push(element);
    return box;
  }

  private leave(frame: Frame): void {
    this.stack.pop();
    frame.box.after = this.boxes.length;
    frame.box.end = this.builder.text.length;
    if (frame.isBlock) this.builder.endBlock();
    else if (this.builder.isInWord) this.edges.push(frame);
  }

  private readText(node: Text, frame: Frame): void {
    let raw = node.data;
    // Most text nodes are the indentation between blocks.
    if (!this.builder.isOpen && raw.trim() === "") return;
    const capacity = MAX_PAGE_TEXT_LENGTH - this.builder.text.length;
    if (raw.length > capacity) {
      raw = raw.slice(0, capacity);
      this.isCut = true;
    }
    // Visibility is inherited but can be overridden, so it hides text and not whole subtrees.
    if (frame.style && !this.isBodyHidden && frame.style.visibility !== "visible") {
      this.listener?.onInvisible(frame.element);
      raw = " ";
    }
    if (this.edges.length > 0) {
      if (this.builder.isInWord && isWordCharacter(raw.charAt(0)) && this.isWordBoundary(raw))
        this.builder.addSpace();
      this.edges.length = 0;
    }
    // Posts and comments often keep their line breaks through a style alone.
    if (!frame.isPreformatted && frame.style && raw.trim().includes("\n")) {
      frame.isPreformatted = frame.style.whiteSpace.startsWith("pre");
    }
    this.builder.add(raw, frame);
  }

  /** Tells `<a>apple</a><a>pear</a>` from `photo<u>syn</u>thesis`. */
  private isWordBoundary(raw: string): boolean {
    const isOpen = (edge: Frame): boolean => this.stack[edge.box.depth] === edge;
    const opened = this.edges.filter(isOpen);
    const isBetweenElements = opened.length > 0 && opened.length < this.edges.length;
    return (
      opened.some(({ box }) => box.tag === "a" || box.tag === "button") ||
      (isBetweenElements && isUpper(raw.charAt(0)) && isLower(raw.charAt(1))) ||
      this.edges.some(({ element, style }) => style && hasInlineSpacing(element, style))
    );
  }
}
