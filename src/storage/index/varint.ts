// Whole numbers in as few bytes as they need, seven bits a byte.

export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(4096);

  write(number: number): void {
    this.reserve(5);
    let rest = number;
    for (; rest > 127; rest >>>= 7) this.bytes[this.length++] = rest | 128;
    this.bytes[this.length++] = rest;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Moves in what another writer holds, after its length. */
  writeLengthPrefixed(other: ByteWriter): void {
    this.write(other.length);
    this.reserve(other.length);
    // Most lists are a few bytes long, which a loop copies faster than `set` can.
    for (let index = 0; index < other.length; index++)
      this.bytes[this.length++] = other.bytes[index] as number;
    other.length = 0;
  }

  /** A copy, as storing a view would store its whole buffer. The writer starts again. */
  toBytes(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const grown = new Uint8Array((this.length + more) * 2);
    grown.set(this.bytes);
    this.bytes = grown;
  }
}

export class ByteReader {
  readonly bytes: Uint8Array;
  position: number;

  constructor(bytes: Uint8Array, position = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  read(): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.position++] ?? 0;
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
  }
}
