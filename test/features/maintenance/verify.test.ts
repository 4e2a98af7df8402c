import { beforeEach, expect, test } from "vitest";
import { startRebuild } from "../../../src/features/maintenance/rebuild.ts";
import { verifyDatabase } from "../../../src/features/maintenance/verify.ts";
import { compress } from "../../../src/storage/db/compression.ts";
import { runWriteTransaction } from "../../../src/storage/db/database.ts";
import { readManifest } from "../../../src/storage/index/manifest.ts";
import { getRowKey } from "../../../src/storage/index/segment-components.ts";
import { finishMaintenance } from "../../../tools/bench/fill-store.ts";
import { dump, erase, searchUrls, visit } from "../../storage/history.ts";

const PAGES = 35;

beforeEach(async () => {
  await erase();
  for (let page = 0; page < PAGES; page++)
    await visit(`https://a.test/${page}`, `The otter is on river${page}.`, { title: "Otter" });
});

async function editComponent(tx, part, edit) {
  const key = getRowKey((await readManifest(tx)).segments[0].id, part);
  const row = edit(await tx.parts.get(key));
  await (row ? tx.parts.put(row, key) : tx.parts.delete(key));
}

const CORRUPTIONS = {
  "a lost block": (tx) => editComponent(tx, 0, () => undefined),
  "a lost head": (tx) => editComponent(tx, "head", () => undefined),
  "a changed word": (tx) =>
    editComponent(tx, 0, (row) => ({ ...row, terms: row.terms.replace("otter", "otten") })),
  "a changed posting": (tx) =>
    editComponent(tx, 0, (row) => ({ ...row, lists: row.lists.with(-1, 6) })),
  "changed votes": (tx) =>
    editComponent(tx, "ballots", (row) => ({ ...row, votes: row.votes.with(0, 1) })),
  "a changed summary": (tx) =>
    editComponent(tx, "summary", (row) => ({ ...row, termCounts: row.termCounts.with(0, 99) })),
  "a stray part": (tx) => tx.parts.put({}, 1),
  "a lost manifest": (tx) => tx.derived.clear(),
  "lost visits": (tx) => tx.visitLog.clear(),
  "a text that the index has not seen": async (tx) => {
    const [row] = await tx.contents.toArray();
    await tx.contents.put({ ...row, text: compress("The otter has left.") });
  },
};

test("a sound store has no fault", async () => {
  expect(await verifyDatabase()).toEqual([]);
});

test.each(Object.keys(CORRUPTIONS))("%s is found, and repaired with nothing lost", async (name) => {
  // Reading first fills the cache, which must not hide the damage.
  await searchUrls("otter");
  await runWriteTransaction(CORRUPTIONS[name]);
  const { pages, contents } = await dump();
  expect(await verifyDatabase()).not.toEqual([]);

  await runWriteTransaction((tx) => startRebuild(tx, "repair"));
  await finishMaintenance();
  expect(await verifyDatabase()).toEqual([]);
  expect(await searchUrls("otter after:2020")).toHaveLength(PAGES);
  expect(await dump()).toMatchObject({ pages, contents });
});
