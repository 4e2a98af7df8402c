// `npm run bench -- search`: how well results are ranked, on the Cranfield abstracts.

import { SPLIT } from "../corpus.ts";
import "fake-indexeddb/auto";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { eng as stopWords } from "stopword";
import { findSuggestions } from "../../src/features/search/results.ts";
import { runReadTransaction } from "../../src/storage/db/database.ts";
import { extractKeyphrases } from "../../src/storage/documents/analyze.ts";
import { readPack, type Split } from "../corpus.ts";
import { fillStore } from "./fill-store.ts";
import { type Figures, mean, printFigures, printTable } from "./table.ts";

interface Abstract {
  split?: Split;
  id: string;
  title: string;
  text: string;
}

interface QueryRow {
  split: Split;
  query: string;
  relevant: string[];
}

/** Gives ids, best first. */
type Search = (query: string) => Promise<string[]>;

const DEPTH = 10;
const ORIGIN = "https://abstracts.example/";

export async function run(corpus: string): Promise<void> {
  const abstracts: Abstract[] = [];
  for await (const row of readPack<Abstract>(corpus, "abstracts")) abstracts.push(row);
  const searches: Record<string, Search> = {
    Wordtide: await createWordtideSearch(abstracts),
    MiniSearch: createMiniSearch(abstracts, (word) => word),
    "MiniSearch, stemmed": createMiniSearch(abstracts, (word) =>
      stopWords.includes(word) ? null : stemmer(word),
    ),
  };
  const figures: Record<string, Figures> = {};
  for (const [name, search] of Object.entries(searches)) {
    const gains: number[] = [];
    for await (const { query, relevant } of readPack<QueryRow>(corpus, "queries", SPLIT))
      gains.push(computeNdcg(await search(query), relevant) / computeNdcg(relevant, relevant));
    figures[name] = { ndcg10: mean(gains) };
  }
  printTable(figures);
  printFigures(figures.Wordtide ?? {});
}

function computeNdcg(ids: string[], relevant: string[]): number {
  return ids
    .slice(0, DEPTH)
    .reduce((sum, id, rank) => sum + Number(relevant.includes(id)) / Math.log2(rank + 2), 0);
}

async function createWordtideSearch(abstracts: Abstract[]): Promise<Search> {
  await fillStore(
    abstracts.map(({ id, title, text }) => ({
      url: ORIGIN + id,
      title,
      text,
      subject: extractKeyphrases(title, text),
      visits: [0],
    })),
  );
  return async (query) => {
    const results = await runReadTransaction((tx) => findSuggestions(tx, query, DEPTH));
    return results.map(({ page }) => page.address.slice(ORIGIN.length));
  };
}

function createMiniSearch(abstracts: Abstract[], getTerm: (word: string) => string | null): Search {
  const index = new MiniSearch({
    fields: ["title", "text"],
    processTerm: (word) => getTerm(word.toLowerCase()),
  });
  index.addAll(abstracts);
  return async (query) => index.search(query).map(({ id }) => id);
}
