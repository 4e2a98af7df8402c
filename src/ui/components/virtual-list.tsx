// A list of any length. Only the rows near the screen exist; padding stands for the others.

import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  observeWindowOffset,
  observeWindowRect,
  type VirtualItem,
  Virtualizer,
  type VirtualizerOptions,
  windowScroll,
} from "@tanstack/virtual-core";
import { range } from "d3-array";
import { LRUCache } from "lru-cache";
import { type ComponentChildren, createContext, type RefObject, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The element that scrolls, where that is not the window. */
export const ScrollContext = createContext<RefObject<HTMLElement | null> | undefined>(undefined);

/** Rows come and go in blocks, so that scrolling reads from the store only now and then. */
export const ROWS_PER_BLOCK = 20;
const OVERSCAN_ROWS = 6;

const heights = new LRUCache<string, VirtualItem[]>({ max: 10 });

type Options = VirtualizerOptions<HTMLElement, HTMLLIElement>;

const IN_ELEMENT = { observeElementRect, observeElementOffset, scrollToFn: elementScroll };
const IN_WINDOW = {
  observeElementRect: observeWindowRect,
  observeElementOffset: observeWindowOffset,
  scrollToFn: windowScroll,
} as unknown as typeof IN_ELEMENT;

export interface VirtualRows {
  /** The rows that exist: from the first, to the first after them. */
  from: number;
  to: number;
  count: number;
  rowHeight: number;
  list: RefObject<HTMLOListElement | null>;
  virtualizer: Virtualizer<HTMLElement, HTMLLIElement>;
}

/** `rowHeight` is a guess, for the rows that have not been on show. A list with a name keeps their heights for Back. */
export function useVirtualRows(count: number, rowHeight: number, name?: string): VirtualRows {
  const scroller = useContext(ScrollContext);
  const list = useRef<HTMLOListElement>(null);
  const [, redraw] = useState({});
  const [scrollMargin, setScrollMargin] = useState(0);
  const options: Options = {
    ...(scroller ? IN_ELEMENT : IN_WINDOW),
    count,
    scrollMargin,
    estimateSize: () => rowHeight,
    getScrollElement: () => (scroller ? scroller.current : (window as unknown as HTMLElement)),
    initialRect: { width: innerWidth, height: innerHeight },
    initialOffset: () => (scroller ? 0 : scrollY),
    initialMeasurementsCache: (name !== undefined && heights.get(name)) || [],
    useAnimationFrameWithResizeObserver: true,
    rangeExtractor: ({ startIndex, endIndex }) =>
      range(
        Math.max(0, Math.floor((startIndex - OVERSCAN_ROWS) / ROWS_PER_BLOCK) * ROWS_PER_BLOCK),
        Math.min(count, Math.ceil((endIndex + OVERSCAN_ROWS) / ROWS_PER_BLOCK) * ROWS_PER_BLOCK),
      ),
    onChange: () => redraw({}),
  };
  const [virtualizer] = useState(() => new Virtualizer(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => {
    const unmount = virtualizer._didMount();
    return () => {
      if (name !== undefined) heights.set(name, virtualizer.takeSnapshot());
      unmount();
    };
  }, []);
  useLayoutEffect(() => {
    virtualizer._willUpdate();
    setScrollMargin(list.current?.offsetTop ?? 0);
  });
  const items = virtualizer.getVirtualItems();
  const from = items[0]?.index ?? 0;
  const to = items.length > 0 ? from + items.length : Math.min(count, ROWS_PER_BLOCK);
  return { from, to, count, rowHeight, list, virtualizer };
}

interface Props {
  rows: VirtualRows;
  label: string;
  class: string;
  /** Its rows are there, but a part of them is on its way. */
  isBusy?: boolean;
  /** Undefined while the row's data is on its way. */
  rowAt(index: number): [key: string | number, content: ComponentChildren] | undefined;
}

export function VirtualList({ rows, label, class: className, isBusy, rowAt }: Props): VNode {
  const { from, to, count, rowHeight, list, virtualizer } = rows;
  const items = virtualizer.getVirtualItems();
  const { scrollMargin } = virtualizer.options;
  const end = scrollMargin + virtualizer.getTotalSize();
  const style = {
    paddingTop: `${(items[0]?.start ?? scrollMargin) - scrollMargin}px`,
    paddingBottom: `${Math.max(0, end - (items.at(-1)?.end ?? end))}px`,
  };
  const shown = range(from, to).map((index) => rowAt(index));
  return (
    <ol
      ref={list}
      class={`long-list ${className}`}
      aria-label={label}
      aria-busy={isBusy || shown.includes(undefined)}
      style={style}
    >
      {shown.map((row, rowOffset) => {
        const [key, content] = row ?? [];
        const index = from + rowOffset;
        return key === undefined ? (
          <li
            key={`waiting ${index}`}
            aria-hidden="true"
            style={{ height: `${items[rowOffset]?.size ?? rowHeight}px` }}
          />
        ) : (
          <li
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={count}
          >
            {content}
          </li>
        );
      })}
    </ol>
  );
}

/** Moves the focus to the first link of the view's list. Returns whether there is one. */
export function focusList(): boolean {
  const link = document.querySelector<HTMLElement>(".long-list a, .page-list a");
  link?.focus();
  return link !== null;
}
