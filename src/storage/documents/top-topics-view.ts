// The leading topics of all reading, kept ready. `features/aggregations/` chooses them now and then; in between,
// every saved page adjusts their weights and counts.

import type { Transaction } from "../db/schema.ts";
import { createMetadataAccessor } from "../db/transaction-cache.ts";
import { hash31, type PageDocValues } from "../index/doc-values.ts";

/** In columns, which are several times quicker to store than a list of objects. */
interface TopTopicsView {
  labels: string[];
  /** Topics that are read together have the same number. */
  groups: number[];
  votes: number[];
  pageCounts: number[];
  /** For each topic, the stored forms of its key, each between two tabs. */
  forms: string[];
  /** By the hash of a site that has more than its share. */
  siteWeights: Map<number, number>;
  /** When the topics were chosen, and how many pages have come or gone since. */
  madeAt: number;
  changes: number;
}

export const encodeForms = (forms: readonly string[]): string => `\t${forms.join("\t")}\t`;

export const { read: readTopTopics, write: writeTopTopics } =
  createMetadataAccessor<TopTopicsView>("rollUp");

/** Until the next is made, the cloud of all reading is counted in full. */
export function invalidateTopTopics(tx: Transaction): Promise<void> {
  return writeTopTopics(tx, undefined);
}

export async function adjustTopTopics(
  tx: Transaction,
  docValues: readonly PageDocValues[],
  sign: 1 | -1,
): Promise<void> {
  const topTopics = await readTopTopics(tx);
  if (!topTopics) return;
  const { forms, votes, pageCounts, siteWeights } = topTopics;
  for (const { site, topics } of docValues) {
    const siteWeight = sign * (siteWeights.get(hash31(site)) ?? 1);
    for (const { key, vote } of topics) {
      const cell = encodeForms([key]);
      forms.forEach((encodedForms, row) => {
        if (!encodedForms.includes(cell)) return;
        (votes[row] as number) += siteWeight * vote;
        (pageCounts[row] as number) += sign;
      });
    }
  }
  topTopics.changes += docValues.length;
  await writeTopTopics(tx, topTopics);
}
