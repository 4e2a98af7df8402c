import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../hooks/use-size.ts";

export const isSideBySide = (): boolean => innerWidth >= 900;

/** Stays beside a list that may have no end. One that is taller than the window stops at its foot. */
export function StickySidebar({ children }: { children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const height = useSize(element, "clientHeight");
  return (
    <div
      ref={element}
      class="side"
      style={{ top: `min(var(--masthead) + 12px, 100vh - ${height}px - 24px)` }}
    >
      {children}
    </div>
  );
}
