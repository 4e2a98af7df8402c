import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** The start of a long list, and the button that shows more of it. */
export function useShowMore<Item>(items: readonly Item[], atFirst = 50): [Item[], VNode | null] {
  const [count, setCount] = useState(atFirst);
  const button = (
    <button type="button" class="button show-more" onClick={() => setCount(count * 4)}>
      Show more
    </button>
  );
  return [items.slice(0, count), items.length > count ? button : null];
}
