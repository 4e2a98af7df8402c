// Builds and inspects a reading history through the store's own functions.

import { SAMPLE_SIZES } from "../../src/core/change/fingerprint.ts";
import { hash32 } from "../../src/core/ml/hash.ts";
import { computeShingles } from "../../src/core/text/shingles.ts";
import { readOverview } from "../../src/features/aggregations/overview.ts";
import { recordVisit } from "../../src/features/ingest/record-visit.ts";
import { readBackup } from "../../src/features/transfer/backup/read.ts";
import { createBackup } from "../../src/features/transfer/backup/write.ts";
import { runReadTransaction, runWriteTransaction } from "../../src/storage/db/database.ts";
import { readStoredPages } from "../../src/storage/db/pages.ts";
import { analyzeDocument, extractKeyphrases } from "../../src/storage/documents/analyze.ts";
import { purgeVisits } from "../../src/storage/documents/purge.ts";
import { createCapture, finishMaintenance, TABLES } from "../../tools/bench/fill-store.ts";

export { eraseStore as erase } from "../../tools/bench/fill-store.ts";

let clock = Date.now() - 1_000_000;

export const dump = () =>
  runReadTransaction(async (tx) =>
    Object.fromEntries(
      await Promise.all(TABLES.map(async (name) => [name, await tx[name].toArray()])),
    ),
  );

export async function readBackupPages() {
  const pages = [];
  for await (const [line] of readBackup(await createBackup(() => 0), () => 0))
    if (line.type === "page") pages.push(line);
  return pages;
}

/** That of a page that has nothing but its text. */
export function createFingerprint(text) {
  const shingles = [...computeShingles(text)].sort((a, b) => a - b).slice(0, SAMPLE_SIZES.shingles);
  const section = { place: 0, size: text.length, digest: hash32(text), shingles };
  return { sections: [{ ...section, links: [], images: [] }], teaserShare: 0 };
}

/** Leaves the maintenance undone. */
export function record(
  url,
  text,
  { time = clock++, isUpdate = false, title = "", subject, ...rest } = {},
) {
  const capture = {
    ...createCapture({ url, title, text }),
    fingerprint: createFingerprint(text),
    ...rest,
  };
  const analyzed = analyzeDocument(title, text, subject ?? extractKeyphrases(title, text));
  return runWriteTransaction((tx) => recordVisit(tx, { capture, time, isUpdate }, analyzed));
}

export async function visit(...visitCapture) {
  const outcome = await record(...visitCapture);
  await finishMaintenance();
  return outcome;
}

/** With no time to undo. Leaves the rewriting of the index undone. */
export async function deleteAndPurge(tx, pageIds) {
  await purgeVisits(tx, await readStoredPages(tx, pageIds), () => true);
}

export const getOverview = (query, results = 500) =>
  runReadTransaction((tx) => readOverview(tx, query, { words: 50, results }));

export const searchUrls = async (query) =>
  (await getOverview(query)).results.map(({ page }) => page.address);

export const getTopics = async (query = "") =>
  (await getOverview(query)).cloud.map(({ label }) => label);

/** Distinct made-up words, as many sentences as asked for. */
export function prose(stem, sentences = 8) {
  const letter = (index) => "bcdfghjklmnpqrtvwz"[index % 18];
  const sentence = (row) =>
    Array.from({ length: 7 }, (_, word) => `${stem}${letter(row)}o${letter(word)}`).join(" ");
  return Array.from({ length: sentences }, (_, row) => `${sentence(row)}.`).join("\n\n");
}
