import { expect, test } from "vitest";
import { parseQueryDate } from "../../../src/features/search/dates.ts";

// A Wednesday.
const NOW = new Date(2026, 5, 17, 15, 30);

test.each([
  ["2026-03-14", "2026-03-14"],
  ["2026/3/4", "2026-03-04"],
  ["2026-03", "2026-03-01"],
  ["3/2026", "2026-03-01"],
  ["2025", "2025-01-01"],
  ["14/3/2026", "2026-03-14"],
  ["3/14/2026", "2026-03-14"],
  ["4.3.2026", "2026-03-04"],
  ["5/5/2026", "2026-05-05"],
  ["March", "2026-03-01"],
  ["sept", "2025-09-01"],
  ["14 March 2025", "2025-03-14"],
  ["Mar 4th, 2025", "2025-03-04"],
  ["Yesterday", "2026-06-16"],
  ["monday", "2026-06-15"],
  ["wed", "2026-06-17"],
  ["last wednesday", "2026-06-10"],
  ["7d", "2026-06-11"],
  ["2w", "2026-06-04"],
  ["last week", "2026-06-11"],
  ["3 days ago", "2026-06-14"],
])("%s is %s", (typed, day) => {
  expect(parseQueryDate(typed, NOW)).toEqual({ time: new Date(`${day}T00:00`).getTime() });
});

test("a date that can be read two ways names both", () => {
  expect(parseQueryDate("01/02/2026", NOW).problem).toContain("2026-01-02 or 2026-02-01");
});

test.each(["2026-02-30", "2026-13", "2026-00", "soon", "7", "1/2/26", "may june", "-"])(
  "%s is no date",
  (typed) => {
    expect(parseQueryDate(typed, NOW).problem).toContain("not a date");
  },
);
