// What one walk over a page yields. It is plain data, so later stages need no browser.

/** A stretch of `DomSnapshot.text`. */
export interface TextRange {
  start: number;
  end: number;
}

/** One shown element. */
export interface SnapshotElement extends TextRange {
  /** Position in `DomSnapshot.boxes`, which is document order. */
  index: number;
  /** The position after its last descendant. */
  after: number;
  parent: SnapshotElement | undefined;
  depth: number;
  tag: string;
  /** Its class and id. */
  names: string;
  attributes: Attributes;
}

/** The attributes that are kept. Every box has them all, so that code sees one shape. */
export const NO_ATTRIBUTES = {
  href: undefined,
  src: undefined,
  rel: undefined,
  role: undefined,
  type: undefined,
  itemprop: undefined,
  itemtype: undefined,
  content: undefined,
  datetime: undefined,
  title: undefined,
  name: undefined,
  autocomplete: undefined,
  placeholder: undefined,
  maxlength: undefined,
  "aria-label": undefined,
  "aria-hidden": undefined,
};

export type Attributes = Record<keyof typeof NO_ATTRIBUTES, string | undefined>;

/** A paragraph, heading, cell or the like: text that the browser sets without a break. */
export interface SnapshotBlock extends TextRange {
  /** The nearest element that is laid out as a block. */
  box: SnapshotElement;
  /** The innermost element that holds the block's first word. */
  firstBox: SnapshotElement;
  /** Characters inside links. */
  linkLength: number;
}

export interface DomSnapshot {
  /** All shown text, with a blank line between blocks. */
  text: string;
  boxes: SnapshotElement[];
  blocks: SnapshotBlock[];
  /** Whether a limit ended the walk early. */
  isCut: boolean;
}

export function getRangeText(outline: DomSnapshot, { start, end }: TextRange): string {
  return outline.text.slice(start, end).trim();
}

export function getRangeLength({ start, end }: TextRange): number {
  return end - start;
}
