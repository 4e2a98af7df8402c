// Opens the database, and runs transactions.

import { Dexie } from "dexie";
import { migrateFromFormat1 } from "./migration.ts";
import type { Transaction } from "./schema.ts";

const VERSION = 2;

const db = new Dexie("wordtide", { cache: "disabled" });

// Nothing uses liveQuery, and tracking changes for it reads every row before it is written.
db.unuse({ stack: "dbcore", name: "Observability" });

db.version(VERSION)
  .stores({
    pages: "++id, &key, domainPath, changing.since, copyKey, group, titleOnly, failure.time",
    contents: "pageId",
    rules: "pattern",
    settings: "name",
    veils: "id",
    icons: "site",
    finds: "key",
    signIns: "hostHash, needsReview",
    sites: "site",
    visitLog: "period",
    parts: "",
    derived: "",
  })
  .upgrade(migrateFromFormat1);

// Dexie would open a newer database and write to it. It counts versions in tens.
db.on(
  "ready",
  () => {
    if (Math.floor(db.backendDB().version / 10) > VERSION)
      throw Object.assign(new Error("They were saved by a newer Wordtide."), { name: "NewerData" });
  },
  true,
);

/** The next transaction opens the database anew, even if the last try failed. */
export function reconnect(): void {
  db.close({ disableAutoOpen: false });
}

export type TransactionCallback<Result> = (tx: Transaction) => Promise<Result>;

const CHANNEL = "wordtide-writes";

/** All or nothing. `work` may await only the store: anything else would commit it half done. */
export async function runWriteTransaction<Result>(
  callback: TransactionCallback<Result>,
): Promise<Result> {
  const result = await runTransaction("rw!", callback);
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
  return result;
}

/** Reads one consistent state, under the same rule as `runWriteTransaction`. */
export function runReadTransaction<Result>(callback: TransactionCallback<Result>): Promise<Result> {
  // A read has nothing to commit, so its answer need not wait for the transaction to end.
  return new Promise((resolve, reject) => {
    runTransaction("r!", (tx) => callback(tx).then(resolve)).catch(reject);
  });
}

function runTransaction<Result>(
  mode: "r!" | "rw!",
  callback: TransactionCallback<Result>,
): Promise<Result> {
  // Carrying Dexie's ambient transaction across awaits would take a third of a search's time.
  return db.transaction(mode, db.tables, (tables) =>
    Dexie.ignoreTransaction(() => callback(tables as unknown as Transaction)),
  );
}

/** Calls back after any context has committed a write. Returns how to stop. */
export function onWrite(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = () => listener();
  return () => channel.close();
}
