// A linear model over hashed words, with one or more outputs.

export interface LinearWeights {
  bias: number[];
  /** What one step of a stored weight is worth. */
  scale: number;
  /** Slots of two bytes of a word's hash, then a byte for each output, 128 for 0. A byte is a character. */
  table: string;
}

export const CHECK_BYTES = 2;

/** Small weights, which are most of a table, become plain letters; no byte becomes a control code. */
const SHIFT = 49;
export function encodeByte(byte: number): string {
  const code = (byte - SHIFT) & 0xff;
  return String.fromCharCode(code < 0x20 || (code >= 0x7f && code <= 0xa0) ? code + 0x100 : code);
}

/** A word is in one of two slots, or is unknown. */
export const getFirstSlot = (hash: number, slots: number): number => hash % slots;
export const getSecondSlot = (hash: number, slots: number): number => (hash >> 7) % slots;

export class LinearModel {
  readonly bias: readonly number[];
  private readonly scale: number;
  /** Read where it lies: unpacking it would cost more than a page's look-ups. */
  private readonly table: string;

  constructor({ bias, scale, table }: LinearWeights) {
    this.bias = bias;
    this.scale = scale;
    this.table = table;
  }

  /** Adds the words' weights to each output's sum. Many words do not outweigh few. */
  addTo(sums: number[], hashes: readonly number[]): number[] {
    const stride = CHECK_BYTES + this.bias.length;
    const slots = this.table.length / stride;
    const factor = this.scale / Math.sqrt(hashes.length);
    for (let index = 0; index < hashes.length; index++) {
      const hash = hashes[index] as number;
      let offset = getFirstSlot(hash, slots) * stride;
      if (!this.containsHash(offset, hash)) {
        offset = getSecondSlot(hash, slots) * stride;
        if (!this.containsHash(offset, hash)) continue;
      }
      for (let output = 0; output < sums.length; output++) {
        sums[output] =
          (sums[output] as number) + (this.getByte(offset + CHECK_BYTES + output) - 128) * factor;
      }
    }
    return sums;
  }

  private getByte(index: number): number {
    return (this.table.charCodeAt(index) + SHIFT) & 0xff;
  }

  private containsHash(index: number, hash: number): boolean {
    return this.getByte(index) === (hash & 0xff) && this.getByte(index + 1) === hash >> 16;
  }
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
