import type { ScaleTime } from "d3-scale";

const TICK_WIDTH = 130;
const LABEL_WIDTH = 44;

/** d3 starts its steps anew each month, so the 31st would run into the 1st. */
export function computeTicks(x: ScaleTime<number, number>): Date[] {
  const [, width = 0] = x.range();
  return x.ticks(Math.max(4, width / TICK_WIDTH)).filter((tick, index, ticks) => {
    const next = ticks[index + 1];
    return (next ? x(next) : width) - x(tick) > LABEL_WIDTH;
  });
}
