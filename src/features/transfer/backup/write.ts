// Makes a backup a batch at a time. The browser keeps the growing file on disk.

import * as v from "valibot";
import { unpackRevisions } from "../../../storage/db/contents.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { unpackPhrases } from "../../../storage/db/keyphrases.ts";
import { filterVisible, readStoredPagesAfter } from "../../../storage/db/pages.ts";
import { readRules } from "../../../storage/db/rules.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { PreferencesSchema } from "../../../storage/db/settings-schema.ts";
import { includeUnconfirmed } from "../../../storage/db/tombstones.ts";
import { getVisitRecords, toVisitFields } from "../../../storage/db/visit-records.ts";
import { FORMAT, type Line, type PageLine, VERSION } from "./format.ts";

const BATCH_SIZE = 20;

export async function createBackup(onProgress: (ratio: number) => void): Promise<Blob> {
  const batches = generateBackupLines(onProgress);
  const text = new ReadableStream<string>({
    async pull(controller) {
      const { done, value } = await batches.next();
      if (done) controller.close();
      else controller.enqueue(value.map((line) => `${JSON.stringify(line)}\n`).join(""));
    },
  });
  const packed = text
    .pipeThrough(new TextEncoderStream())
    .pipeThrough(new CompressionStream("gzip"));
  return new Response(packed, { headers: { "content-type": "application/gzip" } }).blob();
}

async function* generateBackupLines(onProgress: (ratio: number) => void): AsyncGenerator<object[]> {
  const [settings, rules, total] = await runReadTransaction((tx) =>
    Promise.all([readSettings(tx), readRules(tx), tx.pages.count()]),
  );
  const preferences: Line[] = [
    { type: "settings", ...v.parse(PreferencesSchema, settings) },
    ...rules.map((rule): Line => ({ type: "rule", ...rule })),
  ];
  yield [{ format: FORMAT, version: VERSION, created: new Date().toISOString() }, ...preferences];
  let [after, pages] = [0, 0];
  for (;;) {
    const [last, lines] = await runReadTransaction((tx) => readBatch(tx, after));
    if (last === undefined) break;
    after = last;
    pages += lines.length;
    onProgress(Math.min(1, pages / total));
    if (lines.length > 0) yield lines;
  }
  yield [{ type: "end", pages } satisfies Line];
}

async function readBatch(
  tx: Transaction,
  after: number,
): Promise<[number | undefined, PageLine[]]> {
  // Pages that only wait for an answer are not to be lost.
  await includeUnconfirmed(tx);
  const stored = await readStoredPagesAfter(tx, after, BATCH_SIZE);
  const pages = await filterVisible(tx, stored);
  const rows = await tx.contents.bulkGet(pages.map(({ id }) => id));
  const lines = pages.flatMap((page, index): PageLine[] => {
    const row = rows[index];
    if (!row) return [];
    const { key, address, family, furniture, confirmedAt, changing, isDoubted } = page;
    const { saved, ...others } = unpackRevisions(page, row);
    const pageState = { confirmedAt, changing, isDoubted, alwaysKeep: page.alwaysKeep };
    const subject = { phrases: unpackPhrases(page), family, furniture };
    const identity = { type: "page", address, isRouted: key.includes("#") } as const;
    const visits = {
      ...toBackupVisits(page),
      signedOutAt: page.visits.find((time) => time === page.signedOutAt),
    };
    return [{ ...identity, ...visits, ...saved, ...subject, ...pageState, ...others }];
  });
  return [stored.at(-1)?.id, lines];
}

/** A link holds only in this browser's history, so a backup keeps just the identity of each visit. */
function toBackupVisits(page: Page): Pick<PageLine, "visits" | "browserTimes" | "importedVisits"> {
  const records = getVisitRecords(page).map((visit) => ({ ...visit, isLinked: false }));
  const { visits, unlinkedVisits, importedVisits } = toVisitFields(records);
  return { visits, browserTimes: unlinkedVisits, importedVisits };
}
