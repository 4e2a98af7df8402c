import { brushX, type D3BrushEvent } from "d3-brush";
import { pointer, select } from "d3-selection";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type BrushRange = [left: number, right: number];

interface Props {
  width: number;
  height: number;
  chosen: BrushRange | undefined;
  /** A click gives a stretch of no length. */
  onChoose(stretch: BrushRange): void;
}

export function Brush({ width, height, chosen, onChoose }: Props): VNode {
  const element = useRef<SVGGElement>(null);
  const latest = useRef({ chosen, onChoose });
  latest.current = { chosen, onChoose };
  useLayoutEffect(() => {
    if (!element.current) return;
    const area = select(element.current);
    let start = 0;
    const brush = brushX()
      .extent([
        [0, 0],
        [width, height],
      ])
      .on("start end", ({ type, sourceEvent, selection }: D3BrushEvent<unknown>) => {
        if (!sourceEvent) return;
        if (type === "start") {
          [start] = pointer(sourceEvent.touches?.[0] ?? sourceEvent, element.current);
          return;
        }
        const isUnmoved = `${selection}` === `${latest.current.chosen}`;
        // It snaps to whole bars, which may be the range that is chosen already.
        area.call(brush.move, latest.current.chosen ?? null);
        latest.current.onChoose(
          selection && !isUnmoved ? (selection as BrushRange) : [start, start],
        );
      });
    area.call(brush).call(brush.move, chosen ?? null);
  }, [width, height, `${chosen}`]);
  return <g ref={element} class="brush" />;
}
