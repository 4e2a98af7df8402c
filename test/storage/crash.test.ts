// Random histories, with the worker stopped at random writes, against a plain model.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { changeSettings } from "../../src/features/maintenance/change-settings.ts";
import { runMaintenanceStep } from "../../src/features/maintenance/maintenance.ts";
import { verifyDatabase } from "../../src/features/maintenance/verify.ts";
import { runReadTransaction, runWriteTransaction } from "../../src/storage/db/database.ts";
import { findPage } from "../../src/storage/db/pages.ts";
import { readManifest } from "../../src/storage/index/manifest.ts";
import { fillStore, finishMaintenance } from "../../tools/bench/fill-store.ts";
import { deleteAndPurge, dump, erase, getOverview, record } from "./history.ts";
import { abortAtWrite } from "./idb-spies.ts";

const WORDS = ["apple", "pear", "constructor", "__proto__", "zebra"];
const PAGES = 70;
const getUrl = (page) => `https://site${page % 3}.test/${page}`;
const getUniqueWord = (page) => `own${page}word`;

/** Long enough that a merge takes several steps. Each word is a block, so no edit reads as a change. */
const createText = (page, words) =>
  [
    ...words,
    getUniqueWord(page),
    ...Array.from({ length: 320 }, (_, n) => `${(n * 7919).toString(36)}f${page}`.padEnd(60, "x")),
  ].join("\n\n");

const createKeyphrases = (words) => ({ phrases: [{ key: words[0], label: words[0], weight: 50 }] });

const page = fc.nat(PAGES - 1);
const words = fc.shuffledSubarray(WORDS, { minLength: 1 });
const action = fc.oneof(
  { weight: 12, arbitrary: fc.record({ kind: fc.constant("visit"), page, words }) },
  { weight: 5, arbitrary: fc.record({ kind: fc.constant("maintenance") }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("forget"), page }) },
);
const step = fc.record({ action, stopAt: fc.option(fc.integer({ min: 1, max: 8 }), { freq: 2 }) });

/** Gives what the store is to do, and what that means for the model. */
function plan({ kind, page, words }, model) {
  const url = getUrl(page);
  if (kind === "maintenance")
    return [() => runWriteTransaction(runMaintenanceStep), () => undefined];
  if (kind === "visit") {
    const visits = (model.get(page)?.visits ?? 0) + 1;
    const run = () => record(url, createText(page, words), { subject: createKeyphrases(words) });
    return [run, () => model.set(page, { words, visits })];
  }
  const forget = async (tx) => deleteAndPurge(tx, [(await findPage(tx, url))?.id ?? 0]);
  return [() => runWriteTransaction(forget), () => model.delete(page)];
}

async function expectToMatch(model, word) {
  const expected = (isMatch) =>
    [...model]
      .filter(([, own]) => isMatch(own))
      .map(([page, { visits }]) => `${getUrl(page)} ${visits}`)
      .sort();
  const listed = async (query) => {
    const index = await getOverview(query);
    return index.results.map(({ page }) => `${page.address} ${page.visits.length}`).sort();
  };
  expect(await listed(`"${word}"`)).toEqual(expected(({ words }) => words.includes(word)));
  expect(await listed(`topic:${word}`)).toEqual(expected(({ words }) => words[0] === word));
}

test("a page is stored once or not at all, merges resume, and readers never see half of one", async () => {
  const seen = { stops: 0, midMerge: 0 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 110, maxLength: 130 }),
    async (steps) => {
      await erase();
      const model = new Map();
      for (const [at, { action, stopAt }] of steps.entries()) {
        const [run, apply] = plan(action, model);
        if (await abortAtWrite(stopAt === null || at % 2 ? Infinity : stopAt, run)) seen.stops++;
        else apply();
        const isMidMerge = (await runReadTransaction(readManifest)).merge !== undefined;
        seen.midMerge += Number(isMidMerge);
        if (isMidMerge || at % 20 === 0) await expectToMatch(model, WORDS[at % WORDS.length]);
      }
      expect(await verifyDatabase()).toEqual([]);
      await finishMaintenance();
      for (const word of WORDS) await expectToMatch(model, word);
      const stored = JSON.stringify(await dump(), (_, value) =>
        ArrayBuffer.isView(value) ? 0 : value,
      );
      for (let page = 0; page < PAGES; page++)
        expect(stored.includes(getUniqueWord(page))).toBe(model.has(page));
      expect(await verifyDatabase()).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 3 });
  expect(Math.min(seen.stops, seen.midMerge)).toBeGreaterThan(5);
});

test("a page that is revised or forgotten in the middle of a merge comes out right", async () => {
  for (const kind of ["visit", "forget"]) {
    await erase();
    const model = new Map();
    const perform = async (action) => {
      const [run, apply] = plan(action, model);
      await run().then(apply);
    };
    for (let page = 0; page < 32; page++) await perform({ kind: "visit", page, words: ["apple"] });
    await finishMaintenance();
    await perform({ kind: "forget", page: 0 });
    await runWriteTransaction(runMaintenanceStep);
    expect((await runReadTransaction(readManifest)).merge).toBeDefined();
    await perform({ kind, page: 1, words: ["pear"] });
    await finishMaintenance();
    for (const word of ["apple", "pear"]) await expectToMatch(model, word);
    expect(await verifyDatabase()).toEqual([]);
  }
});

test("a rebuild that is stopped at every step still ends whole", async () => {
  await erase();
  const pages = Array.from({ length: 100 }, (_, page) => ({
    url: getUrl(page),
    title: "",
    text: `apple ${getUniqueWord(page)}`,
    subject: createKeyphrases(["apple"]),
    visits: [page + 1],
  }));
  await fillStore(pages);
  await runWriteTransaction((tx) => changeSettings(tx, { cutoffPercent: 50 }));
  do {
    await abortAtWrite(1, () => runWriteTransaction(runMaintenanceStep));
    expect((await getOverview("apple")).matchCount).toBe(100);
  } while (await runWriteTransaction(runMaintenanceStep));
  expect(await verifyDatabase()).toEqual([]);
});
