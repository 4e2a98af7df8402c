// Fills the real store quickly, through the code that saves every page.

import type { Capture } from "../../src/core/document/capture-schema.ts";
import { runMaintenanceStep } from "../../src/features/maintenance/maintenance.ts";
import { runWriteTransaction } from "../../src/storage/db/database.ts";
import { analyzeDocument, type KeyphraseResult } from "../../src/storage/documents/analyze.ts";
import { addPages, type NewPage } from "../../src/storage/documents/page-writer.ts";
import { MAX_BATCH_SIZE } from "../../src/storage/index/merge-policy.ts";

export const TABLES = [
  "pages",
  "contents",
  "rules",
  "settings",
  "veils",
  "icons",
  "finds",
  "signIns",
  "sites",
  "visitLog",
  "parts",
  "derived",
] as const;

export interface SeedPage extends Partial<Pick<Capture, "kind" | "authors" | "links">> {
  url: string;
  title: string;
  text: string;
  subject: KeyphraseResult;
  visits: number[];
}

export function createCapture({
  url,
  title,
  text,
  kind = "article",
  authors = [],
  links = [],
}: Omit<SeedPage, "subject" | "visits">): Capture {
  const plain = {
    signature: "",
    isCut: false,
    posts: [],
    items: [],
    fragmentIsAnchor: false,
  };
  const fingerprint = { sections: [], teaserShare: 0 };
  return { url, title, text, kind, authors, links, fingerprint, ...plain };
}

export async function fillStore(pages: readonly SeedPage[]): Promise<void> {
  for (let start = 0; start < pages.length; start += MAX_BATCH_SIZE) {
    await addBatch(pages.slice(start, start + MAX_BATCH_SIZE));
    await finishMaintenance();
  }
}

export async function addBatch(pages: readonly SeedPage[]): Promise<void> {
  const batch = pages.map((page): NewPage => {
    const { url, title, text, subject, visits } = page;
    const analyzed = analyzeDocument(title, text, subject);
    const content = { saved: createCapture(page), digest: analyzed };
    return { key: url, address: url, visits, confirmedAt: visits.at(-1) ?? 0, content };
  });
  await runWriteTransaction((tx) => addPages(tx, batch));
}

export async function finishMaintenance(): Promise<void> {
  while (await runWriteTransaction(runMaintenanceStep));
}

export async function eraseStore(): Promise<void> {
  await runWriteTransaction((tx) => Promise.all(TABLES.map((name) => tx[name].clear())));
}
