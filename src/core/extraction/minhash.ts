const SECTION_BITS = 5;

/** The smallest distinct hashes of a page, each with the first section that has it. */
export class BottomKSketch {
  private readonly size: number;
  /** No larger hash can be among them any more. */
  threshold = Infinity;
  private entries: number[] = [];

  constructor(size: number) {
    this.size = size;
  }

  add(hash: number, section: number): void {
    if (hash > this.threshold) return;
    if (this.entries.push((hash << SECTION_BITS) | section) > this.size * 3) this.trim();
  }

  groupBySection(count: number): number[][] {
    this.trim();
    const sections = Array.from({ length: count }, (): number[] => []);
    for (const entry of this.entries)
      sections[entry % 2 ** SECTION_BITS]?.push(entry >> SECTION_BITS);
    return sections;
  }

  private trim(): void {
    const retained: number[] = [];
    let last = -1;
    for (const entry of Int32Array.from(this.entries).sort()) {
      if (entry >> SECTION_BITS === last) continue;
      last = entry >> SECTION_BITS;
      if (retained.push(entry) < this.size) continue;
      this.threshold = last;
      break;
    }
    this.entries = retained;
  }
}
