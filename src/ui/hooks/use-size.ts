import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** 0 until the element has been laid out. */
export function useSize(
  element: RefObject<HTMLElement | null>,
  side: "clientWidth" | "clientHeight",
): number {
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setSize(element.current?.[side] ?? 0);
    // A change within the observer's own turn is reported as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
