import { beforeEach, describe, expect, test } from "vitest";
import { setTopicHidden } from "../../../src/features/maintenance/change-settings.ts";
import { runWriteTransaction } from "../../../src/storage/db/database.ts";
import { erase, getOverview, getTopics, searchUrls, visit } from "../../storage/history.ts";

const DAY = 86_400_000;
let serial = 0;

function readAbout(subjects, options = {}) {
  const text = subjects.map(
    (one) => `This is about the ${one}, and it is the ${one} that we like.`,
  );
  return visit(`https://site${serial++}.test/`, text.join("\n\n"), {
    title: subjects[0],
    ...options,
  });
}

async function readMany(count, subjects, options) {
  for (let page = 0; page < count; page++) await readAbout(subjects, options);
}

beforeEach(erase);

test("a related cloud prefers what is read with the topic to what is read everywhere", async () => {
  await readMany(4, ["sourdough", "podcast", "levain"]);
  await readMany(12, ["podcast", "chess"]);
  await readAbout(["sourdough", "zeppelin"]);
  expect(await getTopics("topic:sourdough")).toEqual(["levain", "podcast", "zeppelin"]);
  expect(await getTopics("topic:sourdough topic:levain")).toEqual(["podcast"]);
});

test("a date range keeps a steady interest large, and marks what is rising", async () => {
  await readMany(16, ["otter"], { time: Date.now() - 60 * DAY });
  await readMany(12, ["chess"], { time: Date.now() - 50 * DAY });
  await readMany(9, ["otter"]);
  await readMany(4, ["sourdough"]);
  const marks = async (query) =>
    (await getOverview(query)).cloud.map(({ label, isTrending }) => [label, isTrending]);
  expect(await marks("after:7d")).toEqual([
    ["otter", false],
    ["sourdough", true],
  ]);
  expect((await marks("")).filter(([, isTrending]) => isTrending)).toEqual([]);
});

test("a hidden word leaves every cloud in all its forms, keeps its pages, and can come back", async () => {
  await readMany(2, ["otters", "heron"]);
  await runWriteTransaction((tx) => setTopicHidden(tx, "Otter", true));
  expect([await getTopics(), await getTopics("heron")]).toEqual([["heron"], []]);
  expect(await searchUrls("topic:otter")).toHaveLength(2);
  await runWriteTransaction((tx) => setTopicHidden(tx, "otters", false));
  expect(await getTopics()).toContain("otters");
});

test("reloading a page adds no votes", async () => {
  await readMany(2, ["otter"]);
  for (let load = 0; load < 20; load++)
    await visit("https://a.test/", "It is the heron.", { title: "heron" });
  expect(await getTopics()).toEqual(["otter", "heron"]);
});

test("reserved keys are stored, counted and found", async () => {
  await readMany(2, ["constructor", "__proto__", "hasOwnProperty"]);
  for (const word of ["constructor", "__proto__", "hasOwnProperty"]) {
    expect((await getOverview(`"${word}"`)).matchCount).toBe(2);
    expect((await getOverview(`topic:${word}`)).matchCount).toBe(2);
    expect((await getOverview("")).cloud.find(({ label }) => label === word).pageCount).toBe(2);
  }
});

test("a compound is found whole and by its parts", async () => {
  await readAbout(["Node.js"]);
  await readAbout(["node"]);
  expect([(await searchUrls("node.js")).length, (await searchUrls('"node"')).length]).toEqual([
    1, 2,
  ]);
});

describe("languages", () => {
  test("a Chinese word finds its page, and the clause is no topic", async () => {
    await visit("https://zh.test/", "我们今天讨论气候变化");
    expect(await searchUrls("气候")).toEqual(["https://zh.test/"]);
    expect(await getTopics()).toContain("气候");
    expect((await getTopics()).filter((label) => /我们|今天/.test(label))).toEqual([]);
  });

  test("inflections are one topic, and a query finds them in any language", async () => {
    await visit(
      "https://a.test/",
      "Wir haben in Berlin eine Katze, und die Katze ist auch nicht da.",
    );
    await visit("https://b.test/", "Das sind die Katzen, und wir haben auch noch mehr Katzen.");
    await readAbout(["Berlin"]);
    const { cloud } = await getOverview("");
    expect(cloud.map(({ label, pageCount }) => `${label} ${pageCount}`).sort()).toEqual([
      "Berlin 2",
      expect.stringMatching(/^Katzen? 2$/),
    ]);
    for (const query of ["topic:Katzen", '"katzen"', "topic:Berlin"])
      expect(await searchUrls(query)).toHaveLength(2);
  });
});
