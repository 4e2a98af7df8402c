// The usual way to search with Dexie: a multi-entry index over each page's terms.

import { Dexie, type EntityTable } from "dexie";
import type { Keyphrase } from "../../../src/core/keyphrases/rank.ts";
import { WEIGHTED_PHRASES_PER_PAGE } from "../../../src/core/text/max-doc-freq.ts";
import { stemWord } from "../../../src/core/text/terms.ts";
import { analyzeDocument } from "../../../src/storage/documents/analyze.ts";
import type { SeedPage } from "../fill-store.ts";
import { RESULT_COUNT, registerAdapter, TOPIC_COUNT } from "./store-adapter.ts";

interface Tables {
  pages: EntityTable<
    { id: number; url: string; title: string; visits: number[]; phrases: Keyphrase[] },
    "id"
  >;
  contents: EntityTable<{ id: number; text: Uint8Array }, "id">;
  words: EntityTable<
    { id: number; terms: string[]; uses: Uint8ClampedArray; length: number },
    "id"
  >;
}

const db = new Dexie("multi-entry", { cache: "disabled" }) as Dexie & Tables;
db.version(1).stores({ pages: "++id, &url", contents: "id", words: "id, *terms" });

async function insert(pages: SeedPage[]): Promise<void> {
  const analyzedDocuments = pages.map(({ title, text, subject }) =>
    analyzeDocument(title, text, subject),
  );
  const rows = pages.map(({ url, title, visits, subject }) => ({ url, title, visits, ...subject }));
  await db.transaction("rw", db.tables, async () => {
    const ids = await db.pages.bulkAdd(rows, { allKeys: true });
    await Promise.all(
      analyzedDocuments.flatMap(({ compressed, counts: { uses, length } }, index) => {
        const id = ids[index] as number;
        const words = {
          id,
          terms: [...uses.keys()],
          uses: Uint8ClampedArray.from(uses.values()),
          length,
        };
        return [db.contents.add({ id, text: compressed }), db.words.add(words)];
      }),
    );
  });
}

registerAdapter(async () => ({
  load: (pages) => insert(pages).then(() => 0),
  add: (page) => insert([page]),
  /** Only one word is timed here. */
  async search([word = ""]) {
    const term = stemWord(word);
    const best = (await db.words.where({ terms: term }).toArray())
      .map(({ id, terms, uses, length }) => {
        const count = uses[terms.indexOf(term)] ?? 0;
        return { id, score: count / (count + 0.3 + length / 1000) };
      })
      .sort((a, b) => b.score - a.score);
    await db.pages.bulkGet(best.slice(0, RESULT_COUNT).map(({ id }) => id));
    return best.length;
  },
  async cloud() {
    const votes = new Map<string, number>();
    for (const { phrases } of await db.pages.toArray())
      for (const { key, weight } of phrases.slice(0, WEIGHTED_PHRASES_PER_PAGE))
        votes.set(key, (votes.get(key) ?? 0) + weight);
    return [...votes].sort(([, a], [, b]) => b - a).slice(0, TOPIC_COUNT).length;
  },
}));
