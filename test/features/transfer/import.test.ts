import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY_MS } from "../../../src/core/time/days.ts";
import { softDelete, undoDeletion } from "../../../src/features/deletion/soft-delete.ts";
import { prepareImport } from "../../../src/features/transfer/import/import-pages.ts";
import { runReadTransaction, runWriteTransaction } from "../../../src/storage/db/database.ts";
import { writeSettings } from "../../../src/storage/db/settings.ts";
import { readTombstones } from "../../../src/storage/db/tombstones.ts";
import { countPages } from "../../../src/storage/index/reader.ts";
import { eraseStore, finishMaintenance } from "../../../tools/bench/fill-store.ts";

const now = Date.now();
const daysAgo = (days) => now - days * DAY_MS;

async function importPage(days, more = {}) {
  const page = {
    url: `https://a.test/${days}`,
    title: "Otters",
    visits: [{ browserTime: daysAgo(days), isLocal: true }],
  };
  const batch = { pages: [{ ...page, ...more }], importedFrom: daysAgo(days) };
  return (await runWriteTransaction(prepareImport(batch)))?.[0] ?? "waits";
}

async function forgetForGood(span) {
  await runWriteTransaction((tx) => softDelete(tx, span));
  vi.setSystemTime(Date.now() + 60_000);
  await finishMaintenance();
}

beforeEach(async () => {
  await eraseStore();
  await runWriteTransaction((tx) => writeSettings(tx, { installedAt: now }));
});
afterEach(() => vi.useRealTimers());

test("a page that was forgotten after the sites were listed stays out", async () => {
  expect([await importPage(1, { onlyIfHeld: true }), await importPage(2)]).toEqual([false, true]);
});

test("an import that is under way passes over any time that is forgotten, and goes on before it", async () => {
  await importPage(1);
  await forgetForGood({ from: daysAgo(7), until: now });
  await forgetForGood({ from: daysAgo(12), until: daysAgo(10) });
  const gains = [await importPage(3), await importPage(9), await importPage(11)];
  expect(gains).toEqual([false, true, false]);
  await forgetForGood({ from: 0, until: now });
  await importPage(15);
  expect(await runReadTransaction(countPages)).toBe(0);
});

test("it waits while the forgetting can be undone, and loses nothing if it is", async () => {
  await importPage(1);
  await runWriteTransaction((tx) => softDelete(tx, { from: 0, until: now }));
  expect(await importPage(3)).toBe("waits");
  await runWriteTransaction(async (tx) => undoDeletion(tx, (await readTombstones(tx))[0].id));
  expect(await importPage(3)).toBe(true);
});

test("forgetting before an import does not use it up", async () => {
  await forgetForGood({ from: 0, until: now });
  expect(await importPage(3)).toBe(true);
});
