// The pages that a demo visits.

import { FRONT_PAGE_URL, frontPage, samplePages } from "../../test/sites/index.ts";
import type { MockResponse } from "../browser/proxy.ts";
import { readPack, type SavedPage, toMockResponse } from "../corpus.ts";

export interface DemoPage {
  url: string;
  answer: MockResponse | string;
}

const CORPUS_PAGES = 300;

export function listSamplePages(): DemoPage[] {
  return [
    { url: FRONT_PAGE_URL, answer: frontPage(0) },
    ...samplePages.map(({ url, html }) => ({ url, answer: html })),
    { url: FRONT_PAGE_URL, answer: frontPage(1) },
  ];
}

/** Evenly spaced, as the pack is ordered by subject. */
export async function readCorpusPages(directory: string): Promise<DemoPage[]> {
  const pages: SavedPage[] = [];
  for await (const page of readPack<SavedPage>(directory, "pages")) pages.push(page);
  const step = Math.max(1, Math.floor(pages.length / CORPUS_PAGES));
  return pages
    .filter((_, index) => index % step === 0)
    .slice(0, CORPUS_PAGES)
    .map(({ url, html }) => ({ url, answer: toMockResponse(html) }));
}
