import type { TransactionCallback } from "./database.ts";
import type { MetadataKey, Transaction } from "./schema.ts";

interface TransactionCache<Value> {
  read: TransactionCallback<Value>;
  /** After a write, for the rest of the transaction. */
  replace(tx: Transaction, value: Value): void;
}

/** Reads at most once a transaction, as each request to IndexedDB is a trip to another process. */
export function memoizePerTransaction<Value>(
  read: TransactionCallback<Value>,
): TransactionCache<Value> {
  const values = new WeakMap<Transaction, Promise<Value>>();
  return {
    read(tx) {
      const value = values.get(tx) ?? read(tx);
      values.set(tx, value);
      return value;
    },
    replace: (tx, value) => values.set(tx, Promise.resolve(value)),
  };
}

/** A row of the `derived` table, as one object for the whole transaction. */
export function createMetadataAccessor<Value>(name: MetadataKey): {
  read: TransactionCallback<Value | undefined>;
  /** Undefined deletes it. */
  write(tx: Transaction, value: Value | undefined): Promise<void>;
} {
  const { read, replace } = memoizePerTransaction(
    async (tx) => (await tx.derived.get(name)) as Value | undefined,
  );
  return {
    read,
    async write(tx, value) {
      replace(tx, value);
      await (value === undefined ? tx.derived.delete(name) : tx.derived.put(value, name));
    },
  };
}
