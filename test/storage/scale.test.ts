// What is read, in rows and bytes, as a history grows.

import { beforeAll, expect, test } from "vitest";
import { buildCloud } from "../../src/features/aggregations/cloud.ts";
import { readOverview } from "../../src/features/aggregations/overview.ts";
import { refreshTopTopics } from "../../src/features/aggregations/top-topics.ts";
import { parseQuery } from "../../src/features/search/query.ts";
import { executeQuery } from "../../src/features/search/searcher.ts";
import { runReadTransaction, runWriteTransaction } from "../../src/storage/db/database.ts";
import { readTopTopics } from "../../src/storage/documents/top-topics-view.ts";
import { fillStore, finishMaintenance } from "../../tools/bench/fill-store.ts";
import { createSeededRandom } from "../../tools/random.ts";
import { deleteAndPurge, getOverview, record } from "./history.ts";
import { measureReads } from "./idb-spies.ts";

const HOUR = 3_600_000;
const random = createSeededRandom(1);
let count = 0;

function nextPage() {
  const labels = new Set([0, 1].map(() => `topic${Math.floor(2000 ** random())}x`));
  return {
    url: `https://site${count % 50}.test/${count}`,
    title: "",
    text: `otter page${count}`,
    subject: { phrases: [...labels].map((label) => ({ key: label, label, weight: 50 })) },
    visits: [HOUR * ++count],
  };
}

const growTo = (size) => fillStore(Array.from({ length: size - count }, nextPage));

function addOne() {
  const { url, text, subject, visits } = nextPage();
  return record(url, text, { subject, time: visits[0] });
}

const allTime = () => runReadTransaction((tx) => readOverview(tx, "", { words: 100, results: 0 }));
const costs = {};

beforeAll(async () => {
  for (const size of [1000, 100_000]) {
    await growTo(size);
    costs[size] = {
      add: await measureReads(addOne),
      cloud: await measureReads(allTime),
      search: await measureReads(() =>
        runReadTransaction((tx) => readOverview(tx, "otter ", { words: 0, results: 10 })),
      ),
    };
  }
}, 300_000);

test("adding a page reads the same at 1,000 and 100,000 pages, but for the one row of the top-topics view", () => {
  const [small, large] = [costs[1000].add, costs[100_000].add];
  expect(large.rows).toBeLessThanOrEqual(small.rows + 1);
  expect(large.bytes).toBeLessThan(small.bytes + 16_000);
});

test("the cloud of all reading is two rows", () => {
  expect(costs[100_000].cloud.rows).toBe(2);
});

test("a word on every page is found in a few rows a segment", () => {
  expect(costs[100_000].search.rows).toBeLessThan(100);
});

test("the top-topics view follows new pages with exact counts, and holds the exact leaders", async () => {
  await runWriteTransaction(refreshTopTopics);
  const { madeAt } = await runReadTransaction(readTopTopics);
  await growTo(count + 1500);
  expect((await runReadTransaction(readTopTopics)).madeAt).toBe(madeAt);
  const exact = await runReadTransaction(async (tx) => {
    const query = parseQuery("");
    return buildCloud(tx, query, (await executeQuery(tx, query, 0)).pages, 100);
  });
  const { cloud } = await allTime();
  const held = cloud.filter(({ key }) => exact.some((word) => word.key === key));
  expect(held.length).toBeGreaterThanOrEqual(97);
  for (const { label, pageCount } of [cloud[0], cloud[50], cloud[99]])
    expect((await getOverview(`topic:${label}`, 0)).matchCount).toBe(pageCount);
});

test("a forgotten page leaves the cloud's counts at once, and the top-topics view comes back", async () => {
  const [{ label, pageCount }] = (await allTime()).cloud;
  const { results } = await getOverview(`topic:${label}`, 1);
  await runWriteTransaction((tx) => deleteAndPurge(tx, [results[0].page.id]));
  expect((await allTime()).cloud[0].pageCount).toBe(pageCount - 1);
  await finishMaintenance();
  expect((await runReadTransaction(readTopTopics)).pageCounts[0]).toBe(pageCount - 1);
});
