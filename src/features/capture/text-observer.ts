// Notices when a page shows more text. It runs only when the page changes.

import type { WalkListener } from "../../platform/snapshot/walk.ts";

/** Swaps of less text than this are clocks, counters and tickers. */
const MIN_REPLACEMENT_LENGTH = 60;
const MIN_MUTED_GAIN = 300;
const MAX_HIDDEN_WATCHED = 500;
const REVEALING_EVENTS = ["click", "transitionend"];
const OBSERVER_OPTIONS = {
  childList: true,
  characterData: true,
  characterDataOldValue: true,
  subtree: true,
};

export class TextChangeObserver implements WalkListener {
  private readonly onGrowth: (characters: number) => void;
  private readonly mutations = new MutationObserver((records) =>
    this.report(this.measureGrowth(records)),
  );
  private readonly reveals = new ResizeObserver((entries) => this.onResize(entries));
  private hiddenWatched = 0;
  private invisible: Element[] = [];
  /** Where text has been swapped since the last walk began, and before it. */
  private swapped: Node[] = [];
  private swappedBefore: Node[] = [];
  private readonly muted = new WeakSet<Node>();

  constructor(onGrowth: (characters: number) => void) {
    this.onGrowth = onGrowth;
    this.mutations.observe(document, OBSERVER_OPTIONS);
  }

  /** A hidden element gains a size when it is shown, whichever class or style shows it. */
  onHidden(element: Element): void {
    if (!element.hasChildNodes() || this.hiddenWatched >= MAX_HIDDEN_WATCHED) return;
    if (element.clientHeight > 1) return;
    this.hiddenWatched++;
    this.reveals.observe(element);
  }

  /** Invisible text keeps its size, so it is looked at again whenever the user may have shown it. */
  onInvisible(element: Element): void {
    if (this.invisible.length >= MAX_HIDDEN_WATCHED) return;
    this.invisible.push(element);
    for (const type of REVEALING_EVENTS)
      addEventListener(type, this.checkInvisible, { passive: true });
  }

  /** The last walk found nothing new, so what set it off was a carousel or an advertisement. */
  ignoreReplacements(): void {
    for (const target of this.swappedBefore) this.muted.add(target);
  }

  onShadowRoot(root: ShadowRoot): void {
    this.mutations.observe(root, OBSERVER_OPTIONS);
  }

  /** A walk reports anew what is hidden. */
  beginWalk(): void {
    this.swappedBefore = this.swapped;
    this.swapped = [];
    this.invisible = [];
    this.reveals.disconnect();
    this.hiddenWatched = 0;
  }

  stop(): void {
    for (const type of REVEALING_EVENTS) removeEventListener(type, this.checkInvisible);
    this.mutations.disconnect();
    this.reveals.disconnect();
  }

  private readonly checkInvisible = (): void => {
    const shown = this.invisible.filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    this.invisible = this.invisible.filter((element) => !shown.includes(element));
    this.report(shown.reduce((sum, element) => sum + getTextLength(element), 0));
  };

  private onResize(entries: ResizeObserverEntry[]): void {
    for (const { target, contentRect } of entries) {
      if (contentRect.height <= 1) continue;
      this.reveals.unobserve(target);
      if (!target.closest("nav, [role=menu], [role=navigation]"))
        this.report(getTextLength(target));
    }
  }

  private report(characters: number): void {
    if (characters > 0) this.onGrowth(characters);
  }

  private measureGrowth(records: MutationRecord[]): number {
    let added = 0;
    let removed = 0;
    let isSwap = false;
    for (const { type, target, oldValue, addedNodes, removedNodes } of records) {
      if (isUnread(target)) continue;
      for (const node of type === "childList" ? addedNodes : [target]) {
        const length = isUnread(node) ? 0 : getTextLength(node);
        added += length;
        if (length < MIN_REPLACEMENT_LENGTH || this.muted.has(target)) continue;
        isSwap = true;
        if (this.swapped.length < MAX_HIDDEN_WATCHED) this.swapped.push(target);
      }
      // Enough is known; a page that rebuilds itself should not pay for counting the rest.
      if (isSwap && added > 100_000) break;
      removed += oldValue?.length ?? 0;
      for (const node of removedNodes) removed += getTextLength(node);
    }
    if (isSwap) return added;
    const gain = added - removed;
    // Where swaps are muted, only a clear gain counts, as slides differ a little in length.
    const isMutedSwap = removed > 0 && records.some(({ target }) => this.muted.has(target));
    return isMutedSwap && gain < MIN_MUTED_GAIN ? 0 : gain;
  }
}

function isUnread(node: Node): boolean {
  const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement;
  if (!element) return false;
  return (
    (element as HTMLElement).isContentEditable ||
    /^(script|style|textarea|title)$/.test(element.localName)
  );
}

/** Only the length is taken. A custom element may keep its text in a shadow root. */
function getTextLength(node: Node): number {
  return (node.textContent?.length ?? 0) + ((node as Element).shadowRoot?.textContent?.length ?? 0);
}
