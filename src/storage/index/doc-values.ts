// Each page's key phrases as columns of numbers, which a cloud can add up without reading a string.

import { hash32 } from "../../core/ml/hash.ts";
import { PHRASES_PER_PAGE, WEIGHTED_PHRASES_PER_PAGE } from "../../core/text/max-doc-freq.ts";

export interface PageDocValues {
  site: string;
  /** Best first. Only the first few have a weight. */
  topics: { key: string; label: string; vote: number }[];
}

/** A row a page, of one, `PHRASES_PER_PAGE` or `WEIGHTED_PHRASES_PER_PAGE` cells. An unused cell is 0. */
export type KeyphraseDocValues = {
  sites: Int32Array;
  topics: Int32Array;
  /** Eight more bits of each topic's hash, as 32 would collide among a million phrases. */
  checks: Uint8Array;
  labels: Int32Array;
  /** In `WEIGHT_SCALE`. */
  votes: Uint16Array;
};

export const WEIGHT_SCALE = 10_000;

/** 31 bits, which an engine holds in a map without boxing them. */
export const hash31 = (text: string): number => hash32(text) >> 1;
export const getHashHighBits = (key: string): number => hash32(key, 1) >>> 24;

export function createEmptyDocValues(pageCount: number): KeyphraseDocValues {
  return {
    sites: new Int32Array(pageCount),
    topics: new Int32Array(pageCount * PHRASES_PER_PAGE),
    checks: new Uint8Array(pageCount * PHRASES_PER_PAGE),
    labels: new Int32Array(pageCount * WEIGHTED_PHRASES_PER_PAGE),
    votes: new Uint16Array(pageCount * WEIGHTED_PHRASES_PER_PAGE),
  };
}

export function packDocValues(pages: readonly PageDocValues[]): KeyphraseDocValues {
  const docValues = createEmptyDocValues(pages.length);
  for (const [row, { site, topics }] of pages.entries()) {
    docValues.sites[row] = hash31(site);
    for (const [rank, { key, label, vote }] of topics.slice(0, PHRASES_PER_PAGE).entries()) {
      docValues.topics[row * PHRASES_PER_PAGE + rank] = hash32(key);
      docValues.checks[row * PHRASES_PER_PAGE + rank] = getHashHighBits(key);
      if (rank >= WEIGHTED_PHRASES_PER_PAGE) continue;
      docValues.labels[row * WEIGHTED_PHRASES_PER_PAGE + rank] = hash31(label);
      docValues.votes[row * WEIGHTED_PHRASES_PER_PAGE + rank] = Math.round(vote * WEIGHT_SCALE);
    }
  }
  return docValues;
}

/** `places` gives each row of `from` its row in `to`, or -1 to leave it out. */
export function copyDocValues(
  from: KeyphraseDocValues,
  to: KeyphraseDocValues,
  docIds: Int32Array,
): void {
  for (const name of Object.keys(from) as (keyof KeyphraseDocValues)[]) {
    const [source, target] = [from[name], to[name]];
    const width = source.length / docIds.length;
    docIds.forEach((docId, row) => {
      for (let cell = 0; docId >= 0 && cell < width; cell++)
        target[docId * width + cell] = source[row * width + cell] as number;
    });
  }
}
