import { SLICE_MS } from "../../platform/scheduling/time-slicing.ts";
import type { Transaction } from "./schema.ts";

const slices = new WeakMap<Transaction, number>();

/**
 * Lets the page draw and take keys in the middle of a long count. Waiting for anything but a
 * request would end the transaction, so it makes one.
 */
export async function yieldInTransaction(tx: Transaction): Promise<void> {
  const end = slices.get(tx);
  if (end !== undefined && performance.now() < end) return;
  if (end !== undefined) await tx.settings.get("");
  slices.set(tx, performance.now() + SLICE_MS);
}

export async function mapWithYield<Item, Result>(
  tx: Transaction,
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    await yieldInTransaction(tx);
    results.push(change(item, index));
  }
  return results;
}
