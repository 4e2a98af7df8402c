/** In the set, with no bearing on the order. */
const UNRANKED_SCORE = 1e-12;
const CHUNK_BITS = 8;
const CHUNK_MASK = 2 ** CHUNK_BITS - 1;

/** Pages with their relevance. Arrays, as a `Map` of 100,000 pages takes many milliseconds to fill. */
export class ScoredDocSet {
  readonly ids: number[] = [];
  /** Scores by page id, in chunks so that a small set needs little memory. 0 is not in the set. */
  private readonly chunks: (Float32Array | undefined)[] = [];

  static of(ids: Iterable<number>): ScoredDocSet {
    const pages = new ScoredDocSet();
    for (const id of ids) pages.add(id);
    return pages;
  }

  get size(): number {
    return this.ids.length;
  }

  getScore(id: number): number {
    return this.chunks[id >> CHUNK_BITS]?.[id & CHUNK_MASK] ?? 0;
  }

  has(id: number): boolean {
    return this.getScore(id) > 0;
  }

  /** A page that is added twice keeps its better score. The id of a deleted page is passed over. */
  add(id: number, score = UNRANKED_SCORE): void {
    if (id === 0) return;
    const chunk = this.getChunk(id);
    const before = chunk[id & CHUNK_MASK] as number;
    if (before === 0) this.ids.push(id);
    if (score > before) chunk[id & CHUNK_MASK] = score;
  }

  /** In place. Drops the pages to which `getScore` gives 0. */
  rescore(getScore: (id: number, score: number) => number): this {
    const { ids } = this;
    let retained = 0;
    for (const id of ids) {
      const score = getScore(id, this.getScore(id));
      this.getChunk(id)[id & CHUNK_MASK] = score;
      if (score > 0) ids[retained++] = id;
    }
    ids.length = retained;
    return this;
  }

  retain(isKept: (id: number) => boolean): this {
    return this.rescore((id, score) => (isKept(id) ? score : 0));
  }

  private getChunk(id: number): Float32Array {
    const { chunks } = this;
    while (chunks.length <= id >> CHUNK_BITS) chunks.push(undefined);
    chunks[id >> CHUNK_BITS] ??= new Float32Array(CHUNK_MASK + 1);
    return chunks[id >> CHUNK_BITS] as Float32Array;
  }
}
