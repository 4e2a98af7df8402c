// A run of sorted terms with their postings: the unit in which the index is read.

import { computeMaxDocFreq } from "../../core/text/max-doc-freq.ts";
import {
  decodeBitmapPostings,
  decodePostings,
  encodeBitmapPostings,
  encodePostings,
  type Posting,
} from "./postings.ts";
import { ByteReader, ByteWriter } from "./varint.ts";

export interface BlockRow {
  /** One a line. */
  terms: string;
  /** For each term: its page count and whether it is cut, its length in bytes, its postings. */
  lists: Uint8Array;
}

export type PostingsByTerm = Map<string, Posting[]>;

/** In IndexedDB a row costs about as much as ten kilobytes of payload. */
const BLOCK_BYTES = 16_384;

/** Returns the blocks, and the last term of each. */
export function packBlocks(
  lists: PostingsByTerm,
  pageCount: number,
  cutoffPercent: number,
): { blocks: BlockRow[]; fences: string[] } {
  const commonAbove = computeMaxDocFreq(pageCount, cutoffPercent);
  const sorted = [...lists.keys()].sort();
  const [block, list] = [new ByteWriter(), new ByteWriter()];
  const blocks: BlockRow[] = [];
  const fences: string[] = [];
  let first = 0;
  let letters = 0;
  sorted.forEach((term, index) => {
    const postings = lists.get(term) as Posting[];
    const isCut = postings.length > commonAbove;
    if (isCut) encodeBitmapPostings(list, postings, pageCount);
    else encodePostings(list, postings);
    block.write((postings.length << 1) | Number(isCut));
    block.writeLengthPrefixed(list);
    letters += term.length + 1;
    if (block.length + letters < BLOCK_BYTES && index < sorted.length - 1) return;
    blocks.push({ terms: sorted.slice(first, index + 1).join("\n"), lists: block.toBytes() });
    fences.push(term);
    first = index + 1;
    letters = 0;
  });
  return { blocks, fences };
}

export class TermBlock {
  private readonly row: BlockRow;
  private readonly pageCount: number;
  readonly terms: string[];
  /** Where each list begins, as far as any has been asked for. */
  private readonly starts = [0];

  constructor(row: BlockRow, pageCount: number) {
    this.row = row;
    this.pageCount = pageCount;
    this.terms = row.terms.split("\n");
  }

  getDocFreq(index: number): number {
    return this.createReader(index).read() >> 1;
  }

  readPostings(index: number): Posting[] {
    const reader = this.createReader(index);
    const isCut = reader.read() & 1;
    const end = reader.read() + reader.position;
    return isCut ? decodeBitmapPostings(reader, end, this.pageCount) : decodePostings(reader, end);
  }

  private createReader(index: number): ByteReader {
    const { starts } = this;
    const reader = new ByteReader(this.row.lists, starts[Math.min(index, starts.length - 1)]);
    while (starts.length <= index) {
      reader.read();
      const length = reader.read();
      reader.position += length;
      starts.push(reader.position);
    }
    return reader;
  }
}
