import * as fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { getOverview, searchUrls, visit } from "../../storage/history.ts";

const OTTER = "https://wiki.a.test/otter";
const HERON = "https://b.test/heron";

beforeAll(async () => {
  const monday = new Date(2026, 2, 2, 23, 30).getTime();
  const tuesday = new Date(2026, 2, 3, 23, 30).getTime();
  await visit(OTTER, "Otters hunt eels in the river.", { title: "Otter", time: monday });
  await visit(OTTER, "Otters hunt eels in the river.", { title: "Otter", time: tuesday });
  await visit(HERON, "The river heron will hunt frogs and eels.", { title: "Heron" });
});

test.each([
  ["river otter", [OTTER]],
  ["river her", [HERON]],
  ["her river", []],
  ['"hunt eels"', [OTTER]],
  ["“hunt eels”", [OTTER]],
  ['"hunt fro', [HERON]],
  ["site:wik", [OTTER]],
  ["eels -frogs", [OTTER]],
  ["-site:a.test", [HERON]],
  ["site:https://www.a.test/", [OTTER]],
  ["topic:Otters", [OTTER]],
  ["after:today", [HERON]],
  ["after:2026-03-02 before:2026-03-03", [OTTER]],
  ["after:2026-03-03 before:2026-03-04", [OTTER]],
  ["after:2026-03-04 before:2026-03-05", []],
  ["after:2026-04 before:2026-03", []],
])("%s finds %j", async (query, expected) => {
  expect(await searchUrls(query)).toEqual(expected);
});

test.each(["after:01/02/2026", "before:2026-02-30"])("%s gets a hint", async (query) => {
  expect((await getOverview(query)).query.hints).toEqual([expect.stringContaining("date")]);
});

test("the snippet marks what matched", async () => {
  const [{ snippet }] = (await getOverview("frog")).results;
  expect(snippet.parts.filter(({ isMatch }) => isMatch).map(({ text }) => text)).toEqual(["frogs"]);
});

test("no query is an error", async () => {
  const piece = fc.oneof(
    fc.constantFrom('"', "-", " ", "topic:", "site:", "after:", "otter"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    expect((await getOverview(pieces.join(""))).matchCount).toBeLessThanOrEqual(2);
  });
  await fc.assert(property, { seed: 1 });
});
