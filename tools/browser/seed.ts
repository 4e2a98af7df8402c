// Gives the built extension a past, the way a backup does.

import type { Capture } from "../../src/core/document/capture-schema.ts";
import type { PageLine } from "../../src/features/transfer/backup/format.ts";
import { extractKeyphrases, type KeyphraseResult } from "../../src/storage/documents/analyze.ts";
import { MAX_BATCH_SIZE } from "../../src/storage/index/merge-policy.ts";
import type { ExtensionDriver } from "./extension-driver.ts";

export function createPageLine(
  { url, ...seen }: Capture,
  visits: number[],
  subject: KeyphraseResult = extractKeyphrases(seen.title, seen.text),
): PageLine {
  const confirmedAt = visits.at(-1) ?? 0;
  return { type: "page", address: url, isRouted: false, visits, confirmedAt, ...seen, ...subject };
}

export async function seedPages(driver: ExtensionDriver, pages: PageLine[]): Promise<void> {
  for (let start = 0; start < pages.length; start += MAX_BATCH_SIZE)
    await driver.send("restorePages", {
      pages: pages.slice(start, start + MAX_BATCH_SIZE),
      backupPatterns: [],
    });
}
