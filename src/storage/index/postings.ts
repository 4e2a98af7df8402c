// The pages of one segment that hold one term.

import type { ByteReader, ByteWriter } from "./varint.ts";

/** A page's place in its segment, and the term's weight there, as one small integer. */
export type Posting = number;

const MAX_TERM_FREQ = 127;
/** One use, in no key phrase: two postings in three, and all that a bit can say. */
const DEFAULT_WEIGHT = 2;

export const encodeWeight = (uses: number, isKey: boolean): number =>
  (Math.min(uses, MAX_TERM_FREQ) << 1) | Number(isKey);
export const createPosting = (docId: number, weight: number): Posting => (docId << 8) | weight;
export const getDocId = (posting: Posting): number => posting >> 8;
export const getTermFreq = (posting: Posting): number => (posting & 255) >> 1;
export const isKeyphrasePosting = (posting: Posting): boolean => (posting & 1) === 1;
export const remapPosting = (docId: number, posting: Posting): Posting =>
  createPosting(docId, posting & 255);

const getBitmapByteCount = (pageCount: number): number => (pageCount + 7) >> 3;

export function encodePostings(writer: ByteWriter, postings: readonly Posting[]): void {
  let previous = 0;
  for (const posting of postings) {
    const weight = posting & 255;
    writer.write(((getDocId(posting) - previous) << 1) | Number(weight !== DEFAULT_WEIGHT));
    if (weight !== DEFAULT_WEIGHT) writer.write(weight);
    previous = getDocId(posting);
  }
}

export function decodePostings(reader: ByteReader, end: number): Posting[] {
  const postings: Posting[] = [];
  let docId = 0;
  while (reader.position < end) {
    const step = reader.read();
    docId += step >> 1;
    postings.push(createPosting(docId, step & 1 ? reader.read() : DEFAULT_WEIGHT));
  }
  return postings;
}

/** The form of a common word: a bit a page, and entries only where it is in a key phrase. */
export function encodeBitmapPostings(
  writer: ByteWriter,
  postings: readonly Posting[],
  pageCount: number,
): void {
  const bits = new Uint8Array(getBitmapByteCount(pageCount));
  for (const posting of postings) {
    const docId = getDocId(posting);
    bits[docId >> 3] = (bits[docId >> 3] as number) | (1 << (docId & 7));
  }
  writer.append(bits);
  encodePostings(writer, postings.filter(isKeyphrasePosting));
}

export function decodeBitmapPostings(
  reader: ByteReader,
  end: number,
  pageCount: number,
): Posting[] {
  const start = reader.position;
  const length = getBitmapByteCount(pageCount);
  reader.position += length;
  const entries = decodePostings(reader, end);
  const postings: Posting[] = [];
  let next = 0;
  for (let index = 0; index < length; index++) {
    for (let bits = reader.bytes[start + index] ?? 0; bits !== 0; bits &= bits - 1) {
      const docId = index * 8 + 31 - Math.clz32(bits & -bits);
      const hasEntry = next < entries.length && getDocId(entries[next] as Posting) === docId;
      postings.push(hasEntry ? (entries[next++] as Posting) : createPosting(docId, DEFAULT_WEIGHT));
    }
  }
  return postings;
}
