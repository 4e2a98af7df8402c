// What the user forgets while an import is incomplete, so that the rest of it does not bring that back.

import { hash52 } from "../../core/ml/hash.ts";
import { getSite } from "../../core/urls/site.ts";
import { readStoredPages } from "./pages.ts";
import type { Transaction } from "./schema.ts";
import { readSettings, type Settings, writeSettings } from "./settings.ts";
import type { TimeRange } from "./visit-log.ts";

export async function addImportExclusion(
  tx: Transaction,
  tombstoneId: number | undefined,
  target: TimeRange | { pageIds: number[]; sites?: string[] | undefined },
): Promise<void> {
  const { importedFrom, forgottenSpans, forgottenHashes } = await readSettings(tx);
  if (importedFrom === 0 || importedFrom === Infinity) return;
  if ("from" in target) {
    const span = { id: tombstoneId, from: target.from, until: target.until };
    return writeSettings(tx, { forgottenSpans: [...forgottenSpans, span] });
  }
  const keys = (await readStoredPages(tx, target.pageIds)).map(({ key }) => key);
  const hashes = [...keys, ...(target.sites ?? [])].map((name) => hash52(name));
  await writeSettings(tx, {
    forgottenHashes: [...forgottenHashes, { id: tombstoneId, hashes }],
  });
}

export async function removeImportExclusion(tx: Transaction, tombstoneId: number): Promise<void> {
  const { forgottenSpans, forgottenHashes } = await readSettings(tx);
  await writeSettings(tx, {
    forgottenSpans: forgottenSpans.filter(({ id }) => id !== tombstoneId),
    forgottenHashes: forgottenHashes.filter(({ id }) => id !== tombstoneId),
  });
}

/** Returns whether the page with this normalized URL, its site or a parent domain was forgotten. */
export function createDeletedPageFilter({ forgottenHashes }: Settings): (key: string) => boolean {
  const hashes = new Set(forgottenHashes.flatMap((entry) => entry.hashes));
  return (key) => {
    if (hashes.size === 0) return false;
    const domains = getSite(key)
      .split(".")
      .map((_, index, labels) => labels.slice(index).join("."));
    return [key, ...domains].some((name) => hashes.has(hash52(name)));
  };
}
