import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computePhraseKey } from "../../../src/core/text/tokens.ts";
import { readOverview } from "../../../src/features/aggregations/overview.ts";
import { runReadTransaction } from "../../../src/storage/db/database.ts";
import { eraseStore, fillStore } from "../../../tools/bench/fill-store.ts";

let id = 0;

const pages = (count, labels, { site, phrases, ...more } = {}) =>
  Array.from({ length: count }, () => ({
    url: `https://${site ?? `site${id}.test`}/${++id}`,
    title: "",
    text: "",
    visits: [id],
    subject: {
      phrases:
        phrases ?? labels.map((label) => ({ key: computePhraseKey(label), label, weight: 50 })),
    },
    ...more,
  }));

async function selectWords(all, query = "") {
  await eraseStore();
  await fillStore(all);
  return (await runReadTransaction((tx) => readOverview(tx, query, { words: 50, results: 0 })))
    .cloud;
}

const buildTestCloud = async (...groups) =>
  (await selectWords(groups.flat())).map(({ label }) => label);

test("a page votes for its best five phrases", async () => {
  const six = ["ant", "bee", "cat", "dog", "elk", "fox"];
  expect(await buildTestCloud(pages(2, six))).toEqual(six.slice(0, 5));
});

test("a page does not vote for its author", async () => {
  expect(await buildTestCloud(pages(2, ["oven_owl", "levain"], { authors: ["oven_owl"] }))).toEqual(
    ["levain"],
  );
});

test("listings and shops vote little", async () => {
  const shops = [
    pages(4, ["sock"], { kind: "product" }),
    pages(4, ["headline"], { kind: "listing" }),
  ];
  expect((await buildTestCloud(...shops, pages(2, ["otter"])))[0]).toBe("otter");
});

test("one site read 200 times does not take the cloud over", async () => {
  const tickets = [..."abcdefghij"].flatMap((letter) =>
    pages(20, ["Acme", `ticket${letter}`], { site: "acme.test" }),
  );
  const others = ["chess", "heron", "levain", "otter", "tram"];
  expect(
    (await buildTestCloud(tickets, ...others.map((label) => pages(4, [label])))).slice(0, 5),
  ).toEqual(others);
});

test.each([
  ["EV", "EVs"],
  ["essay", "college essay"],
  ["health care", "healthcare"],
  ["AI", "artificial intelligence"],
  ["catering", "caterer"],
])("%s takes in %s", async (one, other) => {
  expect(await buildTestCloud(pages(3, [one]), pages(2, [one, other]))).toEqual([one]);
});

test.each([
  { weight: 20, shown: "replication" },
  { weight: 1, shown: "streaming replication" },
])(
  "a one-page phrase gives way only to a part with fair votes: $shown",
  async ({ weight, shown }) => {
    const part = { key: "replication", label: "replication", weight };
    const whole = { key: "streaming replication", label: "streaming replication", weight: 90 };
    const all = [pages(1, [], { phrases: [whole, part] }), pages(2, [], { phrases: [part] })];
    expect(await buildTestCloud(...all)).toEqual([shown]);
  },
);

test.each([
  ["PostgreSQL", "Postgres"],
  ["certification", "certificate"],
])("%s takes in %s, even from other pages", async (one, other) => {
  expect(await buildTestCloud(pages(3, [one]), pages(2, [other]))).toEqual([one]);
});

test("two cuts of one phrase on one page are one topic", async () => {
  expect(await buildTestCloud(pages(1, ["organic pest", "pest control"]))).toHaveLength(1);
});

test.each([
  ["Java", "JavaScript"],
  ["social commerce", "social media"],
])("%s and %s stay apart, even on one page", async (one, other) => {
  expect(await buildTestCloud(pages(1, [one, other]))).toEqual([one, other]);
});

test("a subject of eight pages outranks one that two pages are full of", async () => {
  const voting = (label, weight) => ({ phrases: [{ key: label, label, weight }] });
  const all = [pages(2, [], voting("gasket", 95)), pages(8, [], voting("tram", 20))];
  expect(await buildTestCloud(...all)).toEqual(["tram", "gasket"]);
});

test("a shared word does not merge topics that are read apart", async () => {
  expect(await buildTestCloud(pages(3, ["oil"]), pages(2, ["olive oil"]))).toEqual([
    "oil",
    "olive oil",
  ]);
});

test("a related cloud with enough shared words has no one-page oddities", async () => {
  const selected = [
    ...pages(2, ["ant", "bee", "cat", "dog"], { kind: "forum" }),
    ...pages(2, ["elk", "fox", "gnu", "hen"], { kind: "forum" }),
    ...pages(1, ["oddity"], { kind: "forum" }),
  ];
  const related = await selectWords([...selected, ...pages(95, [])], "kind:forum");
  expect(related.map(({ label }) => label).sort()).toEqual([
    "ant",
    "bee",
    "cat",
    "dog",
    "elk",
    "fox",
    "gnu",
    "hen",
  ]);
});

test("themes hold what is read together, with the one-page words of their pages", async () => {
  const all = [
    ...pages(6, ["sourdough", "levain"]),
    ...pages(1, ["sourdough", "spelt"]),
    ...pages(5, ["Lisbon", "tram"]),
    ...pages(1, ["Lisbon", "sourdough"]),
    ...pages(8, ["chess"]),
  ];
  const words = await selectWords(all);
  const clusters = [0, 1, undefined].map((cluster) =>
    words.filter(({ theme }) => theme === cluster).map(({ label }) => label),
  );
  expect(clusters).toEqual([["sourdough", "levain", "spelt"], ["Lisbon", "tram"], ["chess"]]);
});

test("a word does not join a theme by meeting another of its words on each page", async () => {
  const all = [
    ...pages(8, ["ant", "bee", "cat"]),
    ...["ant", "bee", "cat"].flatMap((label) => pages(1, [label, "stray"])),
    ...pages(9, ["elk", "fox"]),
  ];
  const words = await selectWords(all);
  expect(words.at(-1).label).toBe("stray");
  expect(words.at(-1).theme).toBeUndefined();
});

test("words that meet only by chance form no theme", async () => {
  const byChance = [pages(5, ["ant", "bee"]), pages(7, ["ant"]), pages(7, ["bee"])];
  const all = [...byChance, pages(5, ["cat", "dog"]), pages(4, ["elk", "fox"])].flat();
  expect((await selectWords(all)).map(({ theme }) => theme)).toEqual([
    undefined,
    undefined,
    0,
    0,
    1,
    1,
  ]);
});

test("the order of reading has no effect", async () => {
  const labels = fc.uniqueArray(fc.constantFrom("ant", "Bee", "cat", "dog", "elk", "fox"));
  await fc.assert(
    fc.asyncProperty(fc.array(labels), async (lists) => {
      const all = lists.flatMap((list) => pages(1, list));
      expect(await buildTestCloud(all.toReversed())).toEqual(await buildTestCloud(all));
    }),
    { seed: 1, numRuns: 30 },
  );
});
