// The training pages, each with a label and a weight for every block.

import { splitWords } from "../../bench/reading/metrics.ts";
import {
  joinThreadText,
  type PageRow,
  type SnippetRow,
  type ThreadRow,
} from "../../bench/reading/rows.ts";
import { readSnapshots, type Snapshot } from "../../harness/snapshots.ts";
import { type PreprocessedPage, preprocessSnapshot } from "../preprocess.ts";
import { labelBySnippets, labelByText } from "./labels.ts";

export interface TrainingExample extends PreprocessedPage {
  /** A page's kind, or the name of its pack. */
  group: string;
  gold: string;
  snippets: Pick<SnippetRow, "with" | "without"> | undefined;
  labels: number[];
  weights: number[];
}

/** What a whole page of main text weighs. */
const PAGE_WEIGHT = 100;
const SNIPPET_WEIGHT = 4;
/** A page whose gold text is mostly not on it teaches nothing. */
const MIN_GOLD_FOUND = 0.5;

export async function readExamples(corpus: string): Promise<TrainingExample[]> {
  const pages = await readSnapshots<PageRow>(corpus, "pages", "train");
  const threads = await readSnapshots<ThreadRow>(corpus, "threads", "train");
  const multilingual = await readSnapshots<SnippetRow>(corpus, "multilingual", "train");
  return [
    ...pages.map((page) => createTextExample(page, page.row.kind, page.row.text)),
    ...threads.map((thread) => createTextExample(thread, "threads", joinThreadText(thread.row))),
    ...multilingual.map(createSnippetExample),
  ];
}

/** A block weighs what getting it wrong would cost the page's F1. */
function createTextExample(
  snapshot: Snapshot<unknown>,
  group: string,
  gold: string,
): TrainingExample {
  const page = preprocessSnapshot(snapshot);
  const labels = labelByText(page.tree.textBlocks, gold);
  const counts = page.tree.textBlocks.map(({ text }) => splitWords(text).length);
  const goldCount = splitWords(gold).length;
  const found = counts.reduce((sum, count, index) => sum + count * labels[index]!, 0);
  const scale = found < goldCount * MIN_GOLD_FOUND ? 0 : PAGE_WEIGHT / Math.max(goldCount, 200);
  const weights = counts.map((count) => Math.min(count + 1, 120) * scale);
  return { ...page, group, gold, snippets: undefined, labels, weights };
}

function createSnippetExample(snapshot: Snapshot<SnippetRow>): TrainingExample {
  const page = preprocessSnapshot(snapshot);
  const { row } = snapshot;
  const known = labelBySnippets(page.tree.textBlocks, row.with, row.without);
  const weights = known.map((label) => (label === undefined ? 0 : SNIPPET_WEIGHT));
  return {
    ...page,
    group: "multilingual",
    gold: "",
    snippets: row,
    labels: known.map((label) => label ?? 0),
    weights,
  };
}
