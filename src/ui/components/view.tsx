import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  class: string;
  isBusy: boolean;
  /** Names what its list shows. While that stays the same, so does the place in it. */
  listKey?: string;
  children: ComponentChildren;
}

const SCROLL_DEBOUNCE_MS = 150;

/** The main part of the explorer. A new place opens at its top, and Back returns to where one was. */
export function View({ class: className, isBusy, listKey, children }: Props): VNode {
  const shownHash = useRef<string>(undefined);
  const shownList = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (isBusy || shownHash.current === location.hash) return;
    shownHash.current = location.hash;
    const isSameList = listKey !== undefined && listKey === shownList.current;
    shownList.current = listKey;
    scrollTo(0, history.state?.scrollY ?? (isSameList ? scrollY : 0));
    if (isSameList) history.replaceState({ scrollY }, "");
  });
  useEffect(() => {
    let timer: number | undefined;
    const remember = (): void => {
      if (shownHash.current === location.hash) history.replaceState({ scrollY }, "");
    };
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(remember, SCROLL_DEBOUNCE_MS);
    };
    addEventListener("scroll", onScroll);
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", onScroll);
    };
  }, []);
  return (
    <main class={className} aria-busy={isBusy} tabIndex={-1}>
      {children}
    </main>
  );
}
