// SQLite FTS5 in wasm, in a worker, on its quickest file system (OPFS access handles).

import type { PreparedStatement, Sqlite3Static, SqlValue } from "@sqlite.org/sqlite-wasm";
import { WEIGHTED_PHRASES_PER_PAGE } from "../../../src/core/text/max-doc-freq.ts";
import { getSite } from "../../../src/core/urls/site.ts";
import { compress } from "../../../src/storage/db/compression.ts";
import type { SeedPage } from "../fill-store.ts";
import { RESULT_COUNT, registerAdapter, type StoreAdapter, TOPIC_COUNT } from "./store-adapter.ts";

// As durable as IndexedDB is by default, and with as large a cache as Wordtide's. The index holds
// no second copy of the text.
const SCHEMA = `
  PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
  PRAGMA cache_size = -48000; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 4000000;
  CREATE TABLE IF NOT EXISTS pages (id INTEGER PRIMARY KEY, url TEXT UNIQUE, site TEXT, title TEXT);
  CREATE INDEX IF NOT EXISTS pagesBySite ON pages (site);
  CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, text BLOB);
  CREATE TABLE IF NOT EXISTS visits (time INTEGER, page INTEGER, PRIMARY KEY (time, page)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS topics (id INTEGER PRIMARY KEY, key TEXT UNIQUE, label TEXT, pages INTEGER);
  CREATE TABLE IF NOT EXISTS phrases (page INTEGER, topic INTEGER, vote INTEGER, PRIMARY KEY (page, topic)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS phrasesByTopic ON phrases (topic, vote);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    title, text, content = '', contentless_delete = 1, tokenize = 'porter unicode61');`;

const BEST = `
  SELECT pages.* FROM (
    SELECT rowid, bm25(words, 3, 1) AS score FROM words WHERE words MATCH ? ORDER BY score LIMIT ${RESULT_COUNT}
  ) AS best JOIN pages ON pages.id = best.rowid ORDER BY score`;

const joinLeadingPhrases = (phrases: string): string => `
  SELECT label, votes, shared, pages FROM (
    SELECT topic, sum(vote) AS votes, count(*) AS shared FROM ${phrases}
    GROUP BY topic ORDER BY votes DESC LIMIT ${TOPIC_COUNT}
  ) JOIN topics ON topics.id = topic`;

// Fetched before the clock starts, as Wordtide's code is.
const library = "/index.mjs";
const loading = Promise.all([
  import(/* @vite-ignore */ library) as Promise<{
    default: (options: object) => Promise<Sqlite3Static>;
  }>,
  fetch("/sqlite3.wasm").then((response) => response.arrayBuffer()),
]);

async function open(): Promise<StoreAdapter> {
  const [{ default: init }, wasmBinary] = await loading;
  const locateFile = (): string =>
    URL.createObjectURL(new Blob([wasmBinary], { type: "application/wasm" }));
  const sqlite = await init({ locateFile });
  const db = new (await sqlite.installOpfsSAHPoolVfs({})).OpfsSAHPoolDb("/history");
  db.exec(SCHEMA);
  const statements = new Map<string, PreparedStatement>();
  const run = (sql: string, ...values: SqlValue[]): SqlValue[][] => {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    if (values.length > 0) statement.bind(values);
    const rows: SqlValue[][] = [];
    while (statement.step()) rows.push(statement.get([]));
    statement.reset();
    return rows;
  };
  const first = (sql: string, ...values: SqlValue[]): number => Number(run(sql, ...values)[0]?.[0]);

  const insert = ({ url, title, text, subject, visits }: SeedPage): void => {
    const id = first(
      "INSERT INTO pages VALUES (NULL, ?, ?, ?) RETURNING id",
      url,
      getSite(url),
      title,
    );
    run("INSERT INTO contents VALUES (?, ?)", id, compress(text));
    run("INSERT INTO words (rowid, title, text) VALUES (?, ?, ?)", id, title, text);
    for (const time of visits) run("INSERT OR IGNORE INTO visits VALUES (?, ?)", time, id);
    for (const [rank, { key, label, weight }] of subject.phrases.entries()) {
      const upsert =
        "INSERT INTO topics VALUES (NULL, ?, ?, 1) ON CONFLICT DO UPDATE SET pages = pages + 1 RETURNING id";
      run(
        "INSERT INTO phrases VALUES (?, ?, ?)",
        id,
        first(upsert, key, label),
        rank < WEIGHTED_PHRASES_PER_PAGE ? weight : 0,
      );
    }
  };
  let isLoading = false;
  return {
    async load(pages) {
      // One transaction with no journal, until it closes: only the time that loading takes differs.
      if (!isLoading) db.exec("PRAGMA journal_mode = OFF; PRAGMA cache_size = -800000; BEGIN");
      isLoading = true;
      pages.forEach(insert);
      // FTS5 spreads its merging over all writes.
      return 0;
    },
    close() {
      if (isLoading) db.exec("COMMIT");
      db.close();
    },
    async add(page) {
      run("BEGIN");
      insert(page);
      run("COMMIT");
    },
    async search(words, isLastPrefix) {
      const match = words.map((word) => `"${word}"`).join(" ") + (isLastPrefix ? "*" : "");
      const shown = run(BEST, match).length;
      return shown < RESULT_COUNT
        ? shown
        : first("SELECT count(*) FROM words WHERE words MATCH ?", match);
    },
    async cloud(word) {
      if (!word) return run(joinLeadingPhrases("phrases")).length;
      const matching = "words JOIN phrases ON page = words.rowid WHERE words MATCH ?";
      return run(joinLeadingPhrases(matching), `"${word}"`).length;
    },
  };
}

const perform = registerAdapter(open);
addEventListener("message", async ({ data }) => {
  await loading;
  postMessage(await perform(data).catch((error) => ({ error: String(error) })));
});
