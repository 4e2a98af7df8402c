// The shipped code, on a database in memory.

import "fake-indexeddb/auto";
import type { Keyphrase } from "../../../src/core/keyphrases/rank.ts";
import { hash32 } from "../../../src/core/ml/hash.ts";
import { type AnnotatedText, annotateText } from "../../../src/core/text/annotate.ts";
import type { CloudWord } from "../../../src/features/aggregations/cloud.ts";
import { readOverview } from "../../../src/features/aggregations/overview.ts";
import { runReadTransaction } from "../../../src/storage/db/database.ts";
import { eraseStore, fillStore, type SeedPage } from "../fill-store.ts";
import type { LabeledText } from "./records.ts";
import type { Method } from "./score.ts";

export async function buildCloudFromPages(pages: SeedPage[], words: number): Promise<CloudWord[]> {
  await eraseStore();
  await fillStore(pages);
  return (await runReadTransaction((tx) => readOverview(tx, "", { words, results: 0 }))).cloud;
}

export function createWordtideMethod(pick: (reading: AnnotatedText) => Keyphrase[]): Method {
  const getPage = memoize(({ id, title, text }: LabeledText): SeedPage => {
    const reading = annotateText(title, text);
    const subject = { phrases: pick(reading), family: reading.language.family };
    // The records name no site, so each counts as its own.
    return { url: `https://site${hash32(id) >>> 0}.test/`, title, text, subject, visits: [0] };
  });
  return {
    phrases: (text) => getPage(text).subject.phrases.map(({ label }) => label),
    cloud: async (history) =>
      (await buildCloudFromPages(history.map(getPage), 80)).map(({ label }) => label),
  };
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}
