import { sum } from "d3-array";
import { scaleTime } from "d3-scale";
import { timeDay } from "d3-time";
import { expect, test } from "vitest";
import { buildBars } from "../../src/ui/views/timeline/bars.ts";
import { computeTicks } from "../../src/ui/views/timeline/ticks.ts";

const NOW = +new Date(2026, 10, 15, 12);
const ALL_TIME = { from: 0, until: Infinity };
const dayAt = (ago) => +timeDay.offset(timeDay(new Date(NOW)), -ago);
const daysBack = (count) =>
  Array.from({ length: count }, (_, at) => ({ start: dayAt(count - 1 - at), all: 3, selected: 1 }));

test.each([1, 45, 400, 3650])("%i days of reading fit the room, and no visit is lost", (count) => {
  const { bars } = buildBars(daysBack(count), ALL_TIME, 80, NOW);
  expect(bars.length).toBeLessThanOrEqual(81);
  expect([sum(bars, ({ all }) => all), sum(bars, ({ selected }) => selected)]).toEqual([
    count * 3,
    count,
  ]);
});

test("a week of ten years ago is shown by the day, with its surroundings", () => {
  const { bars } = buildBars(daysBack(3650), { from: dayAt(3000), until: dayAt(2993) }, 300, NOW);
  const at = bars.findIndex(({ from }) => from === dayAt(3000));
  expect([at > 90, bars.length - at > 90]).toEqual([true, true]);
});

test("the last day of a month gives way to the first of the next", () => {
  const ticks = computeTicks(scaleTime([new Date(2026, 11, 5), new Date(2027, 0, 5)], [0, 1200]));
  expect(ticks.map((tick) => tick.getDate()).slice(-3)).toEqual([29, 1, 3]);
});
