import { beforeAll, expect, test } from "vitest";
import { readCommonWords } from "../../src/features/aggregations/common-words.ts";
import { changeSettings } from "../../src/features/maintenance/change-settings.ts";
import { runMaintenanceStep } from "../../src/features/maintenance/maintenance.ts";
import { verifyDatabase } from "../../src/features/maintenance/verify.ts";
import { runReadTransaction, runWriteTransaction } from "../../src/storage/db/database.ts";
import { readRebuild } from "../../src/storage/db/rebuild-state.ts";
import { getTermFreq } from "../../src/storage/index/postings.ts";
import { openIndex } from "../../src/storage/index/reader.ts";
import { getTopics, prose, searchUrls, visit } from "./history.ts";

const PAGES = 40;

// Every page mentions "harbour" once and three are about it; nine in ten are about sourdough.
beforeAll(async () => {
  for (let page = 0; page < PAGES; page++) {
    const own = prose(`w${"abcdefg"[page % 7]}${"hijklmn"[Math.floor(page / 7)]}`, 4);
    const subject = page % 10 === 0 ? "chess" : "sourdough";
    const harbour = "The harbour. ".repeat(page < 3 ? 9 : 1);
    const text = `${`It is ${subject}. `.repeat(8)}${own} ${own} ${own} ${harbour}`;
    await visit(`https://site${page}.test/`, text, { title: subject });
  }
});

/** How often the first, merged segment says that each of its pages uses the word. */
const readTermFreqs = (term) =>
  runReadTransaction(async (tx) => {
    const index = await openIndex(tx);
    const [{ block, index: termIndex }] = await index.find([term], [index.segments[0]]);
    return block.readPostings(termIndex).map(getTermFreq);
  });

test("a common word keeps counts only for the pages that are about it, and a bit for the others", async () => {
  expect(await readTermFreqs("harbour")).toEqual([9, 9, 9, ...Array(29).fill(1)]);
  expect(new Set(await readTermFreqs("it"))).toEqual(new Set([1]));
});

test("search stays complete", async () => {
  expect(await searchUrls("harbour")).toHaveLength(PAGES);
});

test("a common word leaves the cloud, and a heavy interest stays with all its pages", async () => {
  const cloud = await getTopics();
  expect(cloud[0]).toBe("sourdough");
  expect(cloud).not.toContain("harbour");
  expect(await searchUrls("topic:sourdough")).toHaveLength(36);
  const common = await runReadTransaction(readCommonWords);
  expect(common.filter(({ isInterest }) => isInterest).map(({ spelling }) => spelling)).toEqual([
    "sourdough",
  ]);
});

test("raising the cutoff rebuilds in steps, with search whole at each, and lets the word back in", async () => {
  await runWriteTransaction((tx) => changeSettings(tx, { cutoffPercent: 100 }));
  const progress = new Set();
  do {
    progress.add((await runReadTransaction(readRebuild))?.done);
    expect(await searchUrls("harbour")).toHaveLength(PAGES);
  } while (await runWriteTransaction(runMaintenanceStep));
  expect([...progress]).toEqual([0, 32, PAGES]);
  expect(new Set(await readTermFreqs("it"))).toEqual(new Set([8]));
  expect(await getTopics()).toContain("harbour");
  expect(await runReadTransaction(readCommonWords)).toEqual([]);
  expect(await verifyDatabase()).toEqual([]);
});

test("common words are listed as running text spells them", async () => {
  await runWriteTransaction((tx) => changeSettings(tx, { cutoffPercent: 10 }));
  const spellings = (await runReadTransaction(readCommonWords)).map(({ spelling }) => spelling);
  expect(spellings).toEqual(expect.arrayContaining(["harbour", "is", "sourdough"]));
});
