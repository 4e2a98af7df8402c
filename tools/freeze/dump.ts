// A database as text and back, with its own schema and version and none of Wordtide's code.

import { parse, stringify } from "devalue";
import { Dexie, type IndexableTypePart } from "dexie";

interface Dump {
  version: number;
  tables: { name: string; schema: string; keys: IndexableTypePart[]; rows: unknown[] }[];
}

const NAME = "wordtide";

export async function dumpDatabase(): Promise<string> {
  const db = await new Dexie(NAME).open();
  const tables = await Promise.all(
    db.tables.map(async (table) => ({
      name: table.name,
      schema: [table.schema.primKey, ...table.schema.indexes].map(({ src }) => src).join(),
      keys: await table.toCollection().primaryKeys(),
      rows: await table.toArray(),
    })),
  );
  db.close();
  return stringify({ version: db.verno, tables });
}

export async function loadDatabase(text: string): Promise<void> {
  const { version, tables }: Dump = parse(text);
  await Dexie.delete(NAME);
  const db = new Dexie(NAME);
  db.version(version).stores(Object.fromEntries(tables.map(({ name, schema }) => [name, schema])));
  for (const { name, keys, rows } of tables) {
    const table = db.table(name);
    await table.bulkAdd(rows, table.schema.primKey.keyPath ? undefined : keys);
  }
  db.close();
}
