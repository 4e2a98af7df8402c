// What each release stored must open, whole, in every later one. The folders here never change.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Dexie } from "dexie";
import { describe, expect, test } from "vitest";
import { readOverview } from "../../src/features/aggregations/overview.ts";
import { verifyDatabase } from "../../src/features/maintenance/verify.ts";
import { readRecommendations } from "../../src/features/recommendations/recommend-links.ts";
import { VERSION } from "../../src/features/transfer/backup/format.ts";
import { createBackup } from "../../src/features/transfer/backup/write.ts";
import { reconnect, runReadTransaction } from "../../src/storage/db/database.ts";
import { readRules } from "../../src/storage/db/rules.ts";
import { restoreBackup } from "../../src/ui/views/backup/backup-restore.ts";
import { eraseStore, finishMaintenance } from "../../tools/bench/fill-store.ts";
import { loadDatabase } from "../../tools/freeze/dump.ts";
import "../entrypoints/background/worker.ts";

const versions = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));
const noop = () => undefined;

/** Without the header, which has the day. */
const readLines = (bytes) =>
  gunzipSync(bytes)
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));

const ask = (query) =>
  runReadTransaction((tx) => readOverview(tx, query, { words: 30, results: 50 }));

test("every format before the present one is among them", () => {
  for (let version = 1; version < VERSION; version++) expect(versions).toContain(String(version));
});

describe.each(versions)("format %s", (version) => {
  const read = (name) => readFileSync(join(import.meta.dirname, version, name));
  const backup = read("backup.jsonl.gz");

  async function expectWhole() {
    await finishMaintenance();
    expect(await verifyDatabase()).toEqual([]);
    expect(readLines(await (await createBackup(noop)).arrayBuffer())).toMatchObject(
      readLines(backup),
    );
    const labels = (await ask("")).cloud.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(["sourdough", "Lisbon"]));
    expect((await ask('"baking with spelt"')).results).toMatchObject([{ page: { titleOnly: 1 } }]);
    // Only the front page had it, and that keeps changing.
    expect((await ask("regatta")).matchCount).toBe(0);
  }

  test("its database opens whole", async () => {
    reconnect();
    await loadDatabase(gunzipSync(read("database.json.gz")).toString());
    await expectWhole();
    const { finds } = await runReadTransaction((tx) => readRecommendations(tx, "sourdough"));
    expect(finds).toMatchObject([{ title: "Einkorn sourdough" }]);
  });

  test("its backup restores whole", async () => {
    await eraseStore();
    const { added } = await restoreBackup(new File([backup], "backup"), noop);
    expect(added).toBe(readLines(backup).at(-1).pages);
    expect(added).toBeGreaterThan(40);
    await expectWhole();
  });
});

test("a site that format 1 trusted becomes its exact host, on each port that has pages", async () => {
  reconnect();
  await loadDatabase(
    gunzipSync(readFileSync(join(import.meta.dirname, "1/database.json.gz"))).toString(),
  );
  const database = await new Dexie("wordtide").open();
  await database.table("rules").put({ kind: "site", pattern: "team.example", effect: "trust" });
  await database
    .table("pages")
    .add({ key: "k", address: "https://team.example:8443/", domainPath: "example.team." });
  database.close();
  expect(await runReadTransaction(readRules)).toEqual([
    { kind: "host", pattern: "//team.example", effect: "trust" },
    { kind: "host", pattern: "//team.example:8443", effect: "trust" },
    { kind: "site", pattern: "bank.example" },
  ]);
});
