import { beforeEach, describe, expect, test } from "vitest";
import { findSuggestions } from "../../../src/features/search/results.ts";
import { runReadTransaction } from "../../../src/storage/db/database.ts";
import { fillStore } from "../../../tools/bench/fill-store.ts";
import { erase, getOverview, searchUrls, visit } from "../../storage/history.ts";

const DAY = 86_400_000;
const at = (name) => `https://a.test/${name}`;
const FILLER = "Nothing much happens here. ".repeat(30);

const fill = (count, getText) =>
  fillStore(
    Array.from({ length: count }, (_, page) => ({
      url: at(page),
      title: "",
      text: getText(page),
      subject: { phrases: [] },
      visits: [Date.now() - (count - page) * DAY],
    })),
  );

beforeEach(erase);

describe("the better match comes first", () => {
  const time = Date.now() - 200 * DAY;
  test.each([
    ["in the title", ["An otter.", { title: "Otter" }], ["An otter.", { title: "Notes" }]],
    ["more often", ["Otter, otter and otter."], ["Otter, heron and frog."]],
    ["on a shorter page", ["An otter."], [`An otter. ${FILLER}`]],
    ["whole", ["An otter."], ["An otterhound."]],
    ["read lately", ["An otter.", { time: Date.now() - DAY }], ["An otter."]],
  ])("with the word %s", async (_, better, worse) => {
    await visit(at("better"), better[0], { time, ...better[1] });
    await visit(at("worse"), worse[0], { time, ...worse[1] });
    expect(await searchUrls("otter")).toEqual([at("better"), at("worse")]);
    expect((await getOverview("otter", 1)).results[0].page.address).toBe(at("better"));
  });
});

test.each(["otter", "site:a.test", "", "before:yesterday"])(
  "“%s” has a true count, and a longer list begins with the shorter",
  async (query) => {
    await fill(300, (page) => `otter ${"filler ".repeat(page % 7)}`);
    const [short, whole] = [await getOverview(query, 20), await getOverview(query)];
    expect(short.matchCount).toBe(whole.results.length);
    expect(whole.results.length).toBeGreaterThan(297);
    expect(short.results).toEqual(whole.results.slice(0, 20));
  },
);

test("a phrase is checked only as far as is shown, and all its pages can be reached", async () => {
  await fill(400, (page) => (page % 2 ? "river otter" : "otter river"));
  const first = await getOverview('"river otter"', 10);
  expect([first.results.length, first.incompleteReason]).toEqual([10, "unchecked-phrases"]);
  expect(first.matchCount).toBeLessThan(200);
  for (const query of ['"river otter"', '-"otter river"', 'otter -"otter river"'])
    expect(await getOverview(query)).toMatchObject({
      matchCount: 200,
      incompleteReason: undefined,
    });
});

describe("with a few pages", () => {
  beforeEach(async () => {
    const text = `${FILLER}\n\nA kingfisher dives for minnows, and its well-kept batteries last.`;
    await visit(at("kingfisher"), text, { title: "Birds" });
    await visit(at("heron"), "A heron waits for minnows in Belém.");
    await visit("https://b.test/", "Wir haben viele Häuser, und die Katzen sind auch nicht da.");
  });

  test("partial matches follow in their own list, say what they lack, and obey filters", async () => {
    const { results, partial } = await getOverview("kingfisher minnows");
    expect(results.map(({ page }) => page.address)).toEqual([at("kingfisher")]);
    expect(partial).toMatchObject([{ page: { address: at("heron") }, missing: ["kingfisher"] }]);
    expect((await getOverview("kingfisher minnows -heron")).partial).toEqual([]);
    expect((await getOverview("heron zebra site:b.test")).partial).toEqual([]);
    expect((await getOverview("diving waited")).partial.map(({ missing }) => missing)).toEqual([
      ["diving"],
    ]);
    expect((await getOverview("for zebra")).partial).toEqual([]);
    const suggested = await runReadTransaction((tx) => findSuggestions(tx, "heron minnows", 6));
    expect(suggested.map(({ page }) => page.address)).toEqual([at("heron"), at("kingfisher")]);
  });

  test.each([
    ["kingfihser", "kingfisher"],
    ["kingfsher site:a.test", "kingfisher site:a.test"],
    ["ikngfisher", "kingfisher"],
    ["qingfisher", "kingfisher"],
    ["kinggfiisher", "kingfisher"],
    ['"for minows" herron', '"for minnows" heron'],
    ["bateries", "batteries"],
    ["Katsen", "Katzen"],
    ["heron", undefined],
    ["kingf", undefined],
    ["zebra", undefined],
  ])("%s is corrected to %s", async (query, correction) => {
    expect((await getOverview(query)).correction).toBe(correction);
  });

  test.each([
    ["battery", "batteries"],
    ["belem", "Belém"],
    ["haus", "Häuser"],
    ["kingf", "kingfisher"],
  ])("%s marks %s", async (query, spelling) => {
    const [{ snippet }] = (await getOverview(query)).results;
    expect(snippet.parts.filter(({ isMatch }) => isMatch)).toMatchObject([{ text: spelling }]);
  });

  test("a result links to whole words around its snippet, or else to the page", async () => {
    const getLink = async (query) => (await getOverview(query)).results[0].snippet.link;
    expect(await getLink("batteries")).toBe(
      `${at("kingfisher")}#:~:text=and%20its%20well%2Dkept%20batteries%20last.`,
    );
    expect(await getLink("birds")).toBe(at("kingfisher"));
  });
});
