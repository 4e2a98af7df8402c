// Runs of three words, as hashes. They survive edits elsewhere in a passage, and need no tokenizer.

import { splitBlocks } from "./blocks.ts";

const PRIME = 0x01000193;

const isSeparator = (code: number): boolean =>
  code < 0x30 ||
  (code > 0x39 && code < 0x41) ||
  (code > 0x7a && code < 0xc0) ||
  (code >= 0x2000 && code < 0x3040);

/** In scripts without spaces, each character stands for a word. */
const isUnspacedCharacter = (code: number): boolean =>
  code >= 0x3040 || (code >= 0xe00 && code < 0xf00);

/** A block of fewer than three words gives one shingle. */
export function forEachShingle(block: string, visit: (shingle: number) => void): void {
  let [first, second, word, words] = [0, 0, 0, 0];
  for (let index = 0; index <= block.length; index++) {
    const code = index < block.length ? block.charCodeAt(index) : 0;
    // Most characters take this way, with no call: on a page, this code runs before it is compiled.
    const isPlain = code >= 0x61 && code <= 0x7a;
    const isLetter = isPlain || (code !== 0x20 && !isSeparator(code));
    if (isLetter) word = Math.imul(word ^ (code | 0x20), PRIME);
    if (isPlain || word === 0 || (isLetter && !isUnspacedCharacter(code))) continue;
    if (++words >= 3) visit(combineHashes(first, second, word));
    first = second;
    second = word;
    word = 0;
  }
  if (words === 1 || words === 2) visit(combineHashes(first, second, 0));
}

function combineHashes(first: number, second: number, third: number): number {
  const sum = Math.imul(Math.imul(first, 31) + second, PRIME) + third;
  return Math.imul(sum ^ (sum >>> 15), 0x9e3779b1) >>> 8;
}

export function computeShingles(text: string): Set<number> {
  const shingles = new Set<number>();
  for (const block of splitBlocks(text)) forEachShingle(block, (shingle) => shingles.add(shingle));
  return shingles;
}
