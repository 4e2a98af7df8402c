import { max, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { VNode } from "preact";

const [STEP, HEIGHT] = [4, 26];
/** The later half has this many times the visits of the earlier one, or the other way round. */
const MIN_TREND_RATIO = 1.5;

function describeTrend(counts: number[]): string {
  const late = sum(counts.slice(counts.length / 2));
  const early = sum(counts) - late;
  if (late > early * MIN_TREND_RATIO) return "rising";
  return early > late * MIN_TREND_RATIO ? "falling" : "steady";
}

/** Visits over time, oldest first. */
export function Sparkline({ counts }: { counts: number[] }): VNode {
  const y = scaleLinear([0, Math.max(3, max(counts) ?? 0)], [1, HEIGHT]);
  return (
    <svg
      class="trend"
      role="img"
      aria-label={`Trend: ${describeTrend(counts)}`}
      width={counts.length * STEP}
      height={HEIGHT}
    >
      {counts.map((count, index) => (
        <rect
          key={index}
          class={count > 0 ? "own" : undefined}
          x={index * STEP}
          y={HEIGHT - y(count)}
          width={STEP - 1}
          height={y(count)}
          rx={1}
        />
      ))}
    </svg>
  );
}
