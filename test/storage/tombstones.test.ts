import { beforeEach, expect, test } from "vitest";
import { previewQueryDeletion } from "../../src/features/deletion/preview.ts";
import { createTombstone } from "../../src/features/deletion/soft-delete.ts";
import { verifyDatabase } from "../../src/features/maintenance/verify.ts";
import { prepareRestore } from "../../src/features/transfer/backup/restore.ts";
import { decompress } from "../../src/storage/db/compression.ts";
import { runReadTransaction, runWriteTransaction } from "../../src/storage/db/database.ts";
import { writeSettings } from "../../src/storage/db/settings.ts";
import { finishMaintenance } from "../../tools/bench/fill-store.ts";
import { dump, erase, getOverview, prose, readBackupPages, searchUrls, visit } from "./history.ts";

const URL = "https://a.test/p";
const GROWN = `${prose("otter")}\n\n${prose("zzlater", 2)}`;

async function eraseSpan(from, until) {
  await runWriteTransaction((tx) => createTombstone(tx, { from, until }, { eraseAt: 0 }));
  await finishMaintenance();
  expect(await verifyDatabase()).toEqual([]);
}

const askAboutAllBefore = (until) =>
  runWriteTransaction((tx) => createTombstone(tx, { from: 0, until }, { question: "cleared" }));

async function stored() {
  const { contents, ...tables } = await dump();
  const packed = contents.flatMap(Object.values).filter(ArrayBuffer.isView);
  return JSON.stringify(tables) + packed.map(decompress).join();
}

beforeEach(async () => {
  await erase();
  await visit(URL, prose("otter"), { time: 100 });
});

test.each([
  ["added", GROWN],
  ["replaced it with", prose("zzlater")],
])("erasing a visit takes the text that it %s", async (_, text) => {
  await visit(URL, text, { time: 200 });
  await eraseSpan(150, 250);
  expect(await stored()).not.toContain("zzlater");
  expect(await searchUrls("otterbob")).toEqual([URL]);
});

const growingTo = (count) =>
  [
    prose("otter", 16),
    ...[..."abcdefghijkl"].slice(0, count).map((name) => prose(`zz${name}`, 1)),
  ].join("\n\n");

test.each([
  [3, 1],
  [12, 7],
  [12, 2],
])(
  "of %i visits that each added text, erasing all after number %i takes theirs",
  async (count, retained) => {
    for (let step = 1; step <= count; step++)
      await visit(URL, growingTo(step), { time: 200 + step });
    await eraseSpan(201 + retained, 300);
    const left = await stored();
    expect(
      [..."abcdefghijkl"].slice(retained).filter((name) => left.includes(`zz${name}bob`)),
    ).toEqual([]);
    expect(
      await searchUrls(count - retained < 7 ? `zz${"abcdefghijkl"[retained - 1]}bob` : "otterbob"),
    ).toEqual([URL]);
  },
);

test("erasing a visit in the middle takes what no other saw", async () => {
  await visit(URL, GROWN, { time: 200 });
  await visit(URL, `${prose("otter")}\n\n${prose("heron", 2)}`, { time: 300 });
  await eraseSpan(150, 250);
  expect(await stored()).not.toContain("zzlater");
  expect(await searchUrls("otterbob heronbob")).toEqual([URL]);
});

test("a page keeps what one tab saw when the visit of another, which grew later, is erased", async () => {
  await visit(URL, prose("otter"), { time: 200 });
  await visit(URL, GROWN, { time: 100, isUpdate: true });
  await eraseSpan(0, 150);
  expect([await searchUrls("otterbob"), await searchUrls("zzlaterbob")]).toEqual([[URL], []]);
});

test("an ignored page loses the text and title of its first visit with that visit", async () => {
  await visit("https://a.test/", prose("zzfirst"), { time: 200, title: "zzheadline" });
  await visit("https://a.test/", prose("heron"), { time: 300, title: "News" });
  await eraseSpan(150, 250);
  expect(await stored()).not.toMatch(/zzfirst|zzheadline/);
});

test("a restore leaves out what only expired visits saw", async () => {
  await visit(URL, `${prose("otter", 7)}\n\n${prose("heron", 1)}`, { time: Date.now() });
  const lines = await readBackupPages();
  await erase();
  await runWriteTransaction((tx) => writeSettings(tx, { keptDays: 30 }));
  await runWriteTransaction(await prepareRestore(lines));
  await finishMaintenance();
  expect(await searchUrls("heronbob")).toEqual([URL]);
  expect(await stored()).not.toContain("otterkob");
});

test("a restored visit that is erased takes its text along", async () => {
  await visit(URL, prose("otter"), { time: 300 });
  const [line] = await readBackupPages();
  const later = { ...line, text: GROWN, visits: [200], confirmedAt: 200 };
  await runWriteTransaction(await prepareRestore([later]));
  expect(await searchUrls("zzlaterbob")).toEqual([URL]);
  await eraseSpan(150, 250);
  expect(await stored()).not.toContain("zzlater");
});

test("text stays if a visit that stays saw it too", async () => {
  for (const time of [200, 300]) await visit(URL, GROWN, { time });
  await eraseSpan(150, 250);
  expect(await searchUrls("zzlaterbob")).toEqual([URL]);
});

test("erasing the old visits takes the old versions", async () => {
  await visit(URL, `${prose("otter", 7)}\n\n${prose("heron", 1)}`, { time: 200 });
  expect(await stored()).toContain("otterkob");
  await eraseSpan(0, 150);
  expect(await stored()).not.toContain("otterkob");
});

test("a known page that turns out to be private keeps nothing of that visit", async () => {
  await visit(URL, GROWN, { time: 200 });
  await visit(URL, GROWN, { time: 200, isUpdate: true, sensitivity: "private" });
  expect(await stored()).not.toContain("zzlater");
});

test("a question hides a page just while it covers all its visits", async () => {
  await askAboutAllBefore(150);
  expect(await getOverview("")).toMatchObject({ matchCount: 0, cloud: [] });
  await visit(URL, prose("otter"), { time: 200 });
  expect((await getOverview("")).results[0].page.visits).toEqual([200]);
  await eraseSpan(150, 250);
  expect(await getOverview("")).toMatchObject({ matchCount: 0, cloud: [] });
});

test("a restored later visit outlives the answer to a question", async () => {
  await askAboutAllBefore(150);
  const [line] = await readBackupPages();
  await runWriteTransaction(await prepareRestore([{ ...line, visits: [200] }]));
  expect(await searchUrls("otterbob")).toEqual([URL]);
});

test("forgetting a site reaches the pages that a question hides", async () => {
  await askAboutAllBefore(150);
  expect(await runReadTransaction((tx) => previewQueryDeletion(tx, "site:a.test"))).toMatchObject({
    pageCount: 1,
  });
});

test("a query that is not understood forgets nothing", async () => {
  await expect(
    runReadTransaction((tx) => previewQueryDeletion(tx, "after:3/4/2026")),
  ).rejects.toThrow("3/4/2026");
});
