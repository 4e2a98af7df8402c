import { beforeEach, expect, test } from "vitest";
import { verifyDatabase } from "../../../src/features/maintenance/verify.ts";
import { readBackup } from "../../../src/features/transfer/backup/read.ts";
import { prepareRestore } from "../../../src/features/transfer/backup/restore.ts";
import { runWriteTransaction } from "../../../src/storage/db/database.ts";
import { finishMaintenance } from "../../../tools/bench/fill-store.ts";
import { erase, prose, readBackupPages, searchUrls, visit } from "../../storage/history.ts";
import { abortAtWrite } from "../../storage/idb-spies.ts";

const restore = async (pages) => runWriteTransaction(await prepareRestore(pages));

beforeEach(erase);

test("a restore that is stopped at any write is completed by doing it again", async () => {
  for (const name of ["otter", "heron", "eel", "vole"])
    await visit(`https://a.test/${name}`, prose(name));
  await visit("https://a.test/eel", prose("pike"));
  await visit("https://a.test/lib#id=2", prose("routed"));
  const pages = await readBackupPages();
  const inBatches = async () => {
    for (const batch of [pages.slice(0, 2), pages.slice(2)]) await restore(batch);
  };
  for (let limit = 1, wasStopped = true; wasStopped; limit += 2) {
    await erase();
    wasStopped = await abortAtWrite(limit, inBatches);
    await inBatches();
    await finishMaintenance();
    expect(await readBackupPages()).toEqual(pages);
    expect(await verifyDatabase()).toEqual([]);
  }
});

test("a secret in a backup does not come in with it", async () => {
  await visit("https://a.test/p", prose("otter"));
  const [page] = await readBackupPages();
  await erase();
  await restore([
    { ...page, address: `${page.address}?password=x`, text: "Card 4539148803436467" },
  ]);
  expect([await searchUrls("card"), await searchUrls("4539148803436467")]).toEqual([
    [page.address],
    [],
  ]);
});

test("a file past the size limit is refused unread", async () => {
  await expect(readBackup({ size: 21e9 }, () => 0).next()).rejects.toThrow("too large");
});
