import { expect, test } from "vitest";
import { stabilizeColors } from "../../src/ui/views/cloud/stable-colors.ts";

const cloud = (themes) => Object.entries(themes).map(([key, theme]) => ({ key, theme }));
const before = cloud({ levain: 0, tram: 1, lisbon: 1, rye: 0, spelt: 0, chess: undefined });

test("hiding the best word leaves every zone its color", () => {
  const after = cloud({ tram: 0, lisbon: 0, rye: 1, spelt: 1, chess: undefined });
  expect(stabilizeColors(after, before)).toEqual(before.slice(1));
});

test("a theme that is new takes a free color", () => {
  const after = cloud({ chess: 0, gambit: 0, tram: 1, lisbon: 1, rye: 2, spelt: 2 });
  expect(stabilizeColors(after, before).map(({ theme }) => theme)).toEqual([2, 2, 1, 1, 0, 0]);
});

test("another cloud, or one with nothing hidden, keeps its own colors", () => {
  const other = cloud({ tram: 0, bus: 0, otter: 1, heron: 1 });
  expect(stabilizeColors(other, before)).toEqual(other);
  expect(stabilizeColors(other, [])).toEqual(other);
});
