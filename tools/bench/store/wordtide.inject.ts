// The shipped store, called as the worker and the interface call it.

import { readOverview } from "../../../src/features/aggregations/overview.ts";
import { recordVisit } from "../../../src/features/ingest/record-visit.ts";
import { withMaintenanceCheck } from "../../../src/features/maintenance/maintenance.ts";
import { parseQuery } from "../../../src/features/search/query.ts";
import { executeQuery } from "../../../src/features/search/searcher.ts";
import { collectTopPages } from "../../../src/features/search/top-k.ts";
import { runReadTransaction, runWriteTransaction } from "../../../src/storage/db/database.ts";
import { analyzeDocument } from "../../../src/storage/documents/analyze.ts";
import { addBatch, createCapture, finishMaintenance } from "../fill-store.ts";
import { RESULT_COUNT, registerAdapter, TOPIC_COUNT } from "./store-adapter.ts";

registerAdapter(async () => ({
  async load(pages) {
    await addBatch(pages);
    const start = performance.now();
    await finishMaintenance();
    return performance.now() - start;
  },
  async add(page) {
    const visitCapture = {
      capture: createCapture(page),
      time: page.visits[0] ?? 0,
      isUpdate: false,
    };
    const analyzed = analyzeDocument(page.title, page.text, page.subject);
    const [, isDue] = await runWriteTransaction((tx) =>
      withMaintenanceCheck(tx, () => recordVisit(tx, visitCapture, analyzed)),
    );
    if (isDue) await finishMaintenance();
  },
  search: (words, isLastPrefix) =>
    runReadTransaction(async (tx) => {
      const query = parseQuery(words.map((word) => (isLastPrefix ? word : `"${word}"`)).join(" "));
      const { pages } = await executeQuery(tx, query, RESULT_COUNT);
      await collectTopPages(tx, query, pages, RESULT_COUNT);
      return pages.size;
    }),
  async cloud(word) {
    const size = { words: TOPIC_COUNT, results: 0 };
    return (await runReadTransaction((tx) => readOverview(tx, word ? `"${word}"` : "", size))).cloud
      .length;
  },
}));
