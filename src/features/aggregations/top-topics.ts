// The cloud of all reading in a long history, from the top-topics view.

import { HOUR_MS } from "../../core/time/days.ts";
import { readRebuild } from "../../storage/db/rebuild-state.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import {
  encodeForms,
  readTopTopics,
  writeTopTopics,
} from "../../storage/documents/top-topics-view.ts";
import { countPages, openIndex } from "../../storage/index/reader.ts";
import { matchAll } from "../search/matching.ts";
import { parseQuery } from "../search/query.ts";
import { type CloudWord, countCloud } from "./cloud.ts";
import { numberThemes } from "./topic-clusters.ts";
import { rankByWeight } from "./topic-scoring.ts";

/** A shorter history is counted in full about as quickly. */
const MIN_PAGE_COUNT = 4000;
/** Well past any cloud's size, so that topics can rise into it. */
const TOPIC_COUNT = 150;
/** The topics are chosen anew when this share of pages has changed, at an even cost a page. */
const MAX_CHANGE_RATIO = 0.02;
/** Or after this long, since in ten years of reading that share is months of it. */
const MAX_AGE_MS = 12 * HOUR_MS;

/** Undefined if there is no top-topics view. */
export async function readAllTimeCloud(
  tx: Transaction,
  size: number,
): Promise<CloudWord[] | undefined> {
  const topTopics = await readTopTopics(tx);
  if (!topTopics) return undefined;
  const topics = topTopics.labels.map((label, row) => ({
    label,
    key: topTopics.forms[row]?.split("\t")[1] ?? "",
    votes: topTopics.votes[row] ?? 0,
    pageCount: topTopics.pageCounts[row] ?? 0,
    group: topTopics.groups[row] ?? -1,
  }));
  const shown = rankByWeight(topics.filter(({ pageCount }) => pageCount > 0)).slice(0, size);
  const themes = numberThemes(shown.map(({ group }) => group));
  return shown.map(({ key, label, score, pageCount }, index) => ({
    key,
    label,
    score,
    pageCount,
    theme: themes[index],
    isTrending: false,
  }));
}

export async function needsTopTopicsRefresh(tx: Transaction): Promise<boolean> {
  const [pageCount, topTopics, rebuild] = await Promise.all([
    countPages(tx),
    readTopTopics(tx),
    readRebuild(tx),
  ]);
  if (!topTopics) return pageCount >= MIN_PAGE_COUNT && !rebuild;
  const isOld = Math.abs(Date.now() - topTopics.madeAt) > MAX_AGE_MS;
  return topTopics.changes > (isOld ? 0 : pageCount * MAX_CHANGE_RATIO);
}

export async function refreshTopTopics(tx: Transaction): Promise<void> {
  const pages = matchAll(await openIndex(tx));
  const { topics, siteWeights } = await countCloud(tx, parseQuery(""), pages, TOPIC_COUNT);
  await writeTopTopics(tx, {
    labels: topics.map(({ label }) => label),
    groups: topics.map(({ group }) => group),
    votes: topics.map(({ votes }) => votes),
    pageCounts: topics.map(({ pageCount }) => pageCount),
    forms: topics.map(({ forms }) => encodeForms(forms)),
    siteWeights,
    madeAt: Date.now(),
    changes: 0,
  });
}
