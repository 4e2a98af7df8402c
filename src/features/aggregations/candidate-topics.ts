// The first count of a cloud: which phrases, as they are spelled, have the greatest total weight.

import { quickselect } from "d3-array";
import { LRUCache } from "lru-cache";
import { hash32 } from "../../core/ml/hash.ts";
import { PHRASES_PER_PAGE, WEIGHTED_PHRASES_PER_PAGE } from "../../core/text/max-doc-freq.ts";
import { expandStemVariants } from "../../core/text/terms.ts";
import { computePhraseKey } from "../../core/text/tokens.ts";
import { unpackPhrases } from "../../storage/db/keyphrases.ts";
import { readPages } from "../../storage/db/pages.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { yieldInTransaction } from "../../storage/db/yield.ts";
import { hash31 } from "../../storage/index/doc-values.ts";
import type { SegmentDocValues } from "./doc-values-reader.ts";

export interface CandidateTopic {
  label: string;
  key: string;
  /** "Berlin" has one stored key on German pages and another on English ones. */
  forms: string[];
}

interface SurfaceForm {
  label: number;
  votes: number;
  /** Where it was first seen. */
  pageId: number;
  topic: number;
}

/** Past this many, the weaker half is dropped: none of them could reach a cloud of so many pages. */
const MAX_SURFACE_FORMS = 40_000;

const candidateCache = new LRUCache<number, CandidateTopic>({ max: 20_000 });

/** By descending weight. A topic comes once, under its heaviest surface form. */
export async function selectCandidateTopics(
  tx: Transaction,
  boxes: readonly SegmentDocValues[],
  siteWeights: ReadonlyMap<number, number>,
  count: number,
): Promise<CandidateTopic[]> {
  const leaders = selectTopForms(await countSurfaceForms(tx, boxes, siteWeights), count);
  const unnamed = leaders.filter(({ label }) => !candidateCache.has(label));
  for (const page of await readPages(tx, [...new Set(unnamed.map(({ pageId }) => pageId))])) {
    for (const { label } of unpackPhrases(page).slice(0, WEIGHTED_PHRASES_PER_PAGE)) {
      const key = computePhraseKey(label);
      candidateCache.set(hash31(label), { label, key, forms: expandStemVariants(key) });
    }
  }
  const claimed = new Set<number>();
  return leaders
    .flatMap((spelling) => {
      const candidateTopic = candidateCache.get(spelling.label);
      return candidateTopic ? [{ ...spelling, nominee: candidateTopic }] : [];
    })
    .sort((a, b) => b.votes - a.votes || a.nominee.label.localeCompare(b.nominee.label, "en"))
    .filter(({ topic, nominee }) => {
      if (claimed.has(topic)) return false;
      for (const form of nominee.forms) claimed.add(hash32(form));
      return true;
    })
    .map(({ nominee }) => nominee);
}

async function countSurfaceForms(
  tx: Transaction,
  boxes: readonly SegmentDocValues[],
  siteWeights: ReadonlyMap<number, number>,
): Promise<SurfaceForm[]> {
  let spellings = new Map<number, SurfaceForm>();
  for (const { pageIds, rows, open } of boxes) {
    await yieldInTransaction(tx);
    const { sites, labels, votes, topics } = await open();
    if (spellings.size > MAX_SURFACE_FORMS) {
      const retained = selectTopForms([...spellings.values()], MAX_SURFACE_FORMS / 2);
      spellings = new Map(retained.map((spelling) => [spelling.label, spelling]));
    }
    rows.forEach((row) => {
      const siteWeight = siteWeights.get(sites[row] as number) ?? 1;
      for (let rank = 0; rank < WEIGHTED_PHRASES_PER_PAGE; rank++) {
        const weight = siteWeight * (votes[row * WEIGHTED_PHRASES_PER_PAGE + rank] as number);
        if (weight === 0) continue;
        const label = labels[row * WEIGHTED_PHRASES_PER_PAGE + rank] as number;
        const existing = spellings.get(label);
        if (existing) existing.votes += weight;
        else {
          const topic = topics[row * PHRASES_PER_PAGE + rank] as number;
          spellings.set(label, { label, votes: weight, pageId: pageIds[row] as number, topic });
        }
      }
    });
  }
  return [...spellings.values()];
}

function selectTopForms(spellings: SurfaceForm[], count: number): SurfaceForm[] {
  // Finding the threshold first avoids sorting the many that are on one page.
  const negatedWeights = Float64Array.from(spellings, (spelling) => -spelling.votes);
  const threshold =
    spellings.length > count ? -(quickselect(negatedWeights, count)[count] as number) : 0;
  return spellings
    .filter((spelling) => spelling.votes >= threshold)
    .sort((a, b) => b.votes - a.votes || a.label - b.label)
    .slice(0, count);
}
