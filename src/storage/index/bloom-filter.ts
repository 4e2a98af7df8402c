// A Bloom filter for each block, which tells without reading it that nearly any term is not there.

import { hash32 } from "../../core/ml/hash.ts";

/** A term's two hashes, from which all its bits follow. */
export type BloomHashes = readonly [number, number];

/** Wrong for one absent term in 300. */
const BITS_PER_TERM = 12;
const HASH_COUNT = 7;

export const computeBloomHashes = (term: string): BloomHashes => [
  hash32(term) >>> 2,
  hash32(term, 2) >>> 6,
];

export function buildBloomFilter(terms: readonly string[]): Uint8Array {
  const filter = new Uint8Array(Math.ceil((terms.length * BITS_PER_TERM) / 8) | 1);
  for (const term of terms) {
    const [first, step] = computeBloomHashes(term);
    for (let hashIndex = 0; hashIndex < HASH_COUNT; hashIndex++) {
      const bit = (first + hashIndex * step) % (filter.length * 8);
      (filter[bit >> 3] as number) |= 1 << (bit & 7);
    }
  }
  return filter;
}

export function mightContain(filter: Uint8Array, [first, step]: BloomHashes): boolean {
  for (let hashIndex = 0; hashIndex < HASH_COUNT; hashIndex++) {
    const bit = (first + hashIndex * step) % (filter.length * 8);
    if (((filter[bit >> 3] as number) & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

export function buildBloomFilters(blocks: readonly { terms: string }[]): Uint8Array[] {
  return blocks.map(({ terms }) => buildBloomFilter(terms.split("\n")));
}
