// `npm run bench -- clouds`: the clouds of real pages, to be read. No label says what a topic is.

import { annotateText } from "../../../src/core/text/annotate.ts";
import { extractKeyphrases } from "../../../src/storage/documents/analyze.ts";
import { readPack, type SavedPage, type Split } from "../../corpus.ts";
import { capturePages } from "../../harness/capture-pages.ts";
import { createSeededRandom, shuffle } from "../../random.ts";
import type { SeedPage } from "../fill-store.ts";
import { printFigures, quantile } from "../table.ts";
import { buildCloudFromPages } from "./wordtide.ts";

interface TimedPage extends SeedPage {
  split: Split;
  language: string;
  milliseconds: number;
}

type Pair = Omit<SavedPage, "html"> & { after: string };

/** Small clouds differ much from sample to sample. */
const SMALL_SAMPLES = 5;
const MIN_CJK_CHARACTERS = 300;

export async function run(corpus: string): Promise<void> {
  const foreign = await readPages(readPack<SavedPage>(corpus, "multilingual", "check"));
  await print("German pages", filterByLanguage(foreign, "deu"));
  const unspaced = await readPages(readCjkPages(corpus));
  const unseen = unspaced.filter(({ split }) => split === "check");
  await print("Chinese pages", filterByLanguage(unseen, "zho"));
  // The corpus has no Japanese `check` pages.
  await print("Japanese pages", filterByLanguage(unspaced, "jpn"));

  const all = await readPages(readPack<SavedPage>(corpus, "pages"));
  // Pages that training has not seen come first, so only the largest cloud has any that it has.
  const pages = shuffle(all, createSeededRandom(1)).sort((a, b) => a.split.localeCompare(b.split));
  for (let sample = 0; sample < SMALL_SAMPLES; sample++)
    await print("pages", pages.slice(sample * 20, (sample + 1) * 20));
  for (const count of [100, 1000]) await print("pages", pages.slice(0, count));
  const times = pages.map(({ milliseconds }) => milliseconds);
  printFigures({ medianMs: quantile(times, 0.5), slowestMs: quantile(times, 1) });
}

async function* readCjkPages(corpus: string): AsyncGenerator<SavedPage> {
  const seen = new Set<string>();
  for await (const { id, split, url, after } of readPack<Pair>(corpus, "pairs")) {
    const characters = after.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu) ?? [];
    if (characters.length < MIN_CJK_CHARACTERS || seen.has(url)) continue;
    seen.add(url);
    yield { id, split, url, html: after };
  }
}

async function readPages(saved: AsyncIterable<SavedPage>): Promise<TimedPage[]> {
  const pages: TimedPage[] = [];
  for await (const [{ url, split }, { title, text, kind, authors }] of capturePages(saved)) {
    const start = performance.now();
    const subject = extractKeyphrases(title, text);
    const milliseconds = performance.now() - start;
    const language = annotateText(title, text).language.code;
    pages.push({
      url: `${url}#${pages.length}`,
      title,
      text,
      subject,
      visits: [0],
      kind,
      authors,
      split,
      language,
      milliseconds,
    });
  }
  return pages;
}

function filterByLanguage(pages: TimedPage[], code: string): TimedPage[] {
  return pages.filter(({ language }) => language === code);
}

async function print(what: string, pages: SeedPage[]): Promise<void> {
  const labels = (await buildCloudFromPages(pages, 50)).map(({ label }) => label);
  console.log(`${pages.length} ${what}: ${labels.join(", ")}\n`);
}
