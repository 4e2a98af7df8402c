import { expect, test } from "vitest";
import { classifyRemoval } from "../../../src/core/privacy/classify-history-removal.ts";

const DAY = 86_400_000;
const now = 1000 * DAY;
const CHROMIUM = { trigger: "event", url: "https://a.test/", now, expiresByAge: true };
const FIREFOX = { ...CHROMIUM, expiresByAge: false };
const LONG_URL = { ...FIREFOX, url: `https://a.test/${"x".repeat(300)}` };
const visit = (age, state = "missing", hasOlder = false) => ({
  time: now - age * DAY,
  state,
  hasOlder,
});

test.each([
  ["a young visit is deleted", CHROMIUM, [visit(3)], [3], undefined],
  ["one of 90 days has expired", CHROMIUM, [visit(90)], [], undefined],
  ["also while older ones remain", CHROMIUM, [visit(120, "missing", true)], [], undefined],
  ["one of 87 days may be either", CHROMIUM, [visit(87)], [], "removed"],
  ["in Firefox one of 8 days may be either", FIREFOX, [visit(8)], [], "removed"],
  [
    "an old one with older ones left is deleted",
    FIREFOX,
    [visit(200, "missing", true)],
    [200],
    undefined,
  ],
  ["a long URL may expire out of order", LONG_URL, [visit(70, "missing", true)], [], "removed"],
  [
    "visits that expired long ago are asked about",
    CHROMIUM,
    [visit(300), visit(1)],
    [1],
    "deleted",
  ],
  ["so are restored ones", FIREFOX, [visit(9, "untracked"), visit(1)], [1], "deleted"],
  ["a restored one alone is never erased", CHROMIUM, [visit(9, "untracked")], [], "removed"],
  [
    "another URL of the page keeps its visit",
    CHROMIUM,
    [visit(9, "present"), visit(1)],
    [1],
    undefined,
  ],
  [
    "a scan erases a young visit",
    { ...FIREFOX, trigger: "scan" },
    [visit(2), visit(1, "present")],
    [2],
    undefined,
  ],
  [
    "a scan keeps one that may have expired",
    { ...FIREFOX, trigger: "scan" },
    [visit(20), visit(1, "present")],
    [],
    undefined,
  ],
  [
    "a scan asks about an uncertain one",
    { ...CHROMIUM, trigger: "scan" },
    [visit(2, "uncertain")],
    [],
    "missing",
  ],
  [
    "a start erases nothing, and asks",
    { ...FIREFOX, trigger: "startup" },
    [visit(20), visit(1)],
    [],
    "missing",
  ],
  ["a baseline does neither", { ...CHROMIUM, trigger: "baseline" }, [visit(1)], [], undefined],
])("%s", (_, context, visits, erasedAges, question) => {
  const { erased, confirmation } = classifyRemoval(visits, context);
  expect([erased, confirmation?.question]).toEqual([
    erasedAges.map((age) => now - age * DAY),
    question,
  ]);
});
