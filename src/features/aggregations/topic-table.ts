// Finds topics by the hashes in doc values. A cloud looks up as many as two million, too many for a Map.

import { hash32 } from "../../core/ml/hash.ts";
import { getHashHighBits } from "../../storage/index/doc-values.ts";

const SLOT_COUNT = 2 ** 15;

export class TopicTable<Topic extends { forms: string[] }> {
  /** One more than an index into `entries`; 0 is free. */
  private readonly slots = new Uint16Array(SLOT_COUNT);
  private readonly entries: { hash: number; check: number; topic: Topic }[];

  constructor(topics: readonly Topic[]) {
    this.entries = topics.flatMap((topic) =>
      topic.forms.map((form) => ({ hash: hash32(form), check: getHashHighBits(form), topic })),
    );
    for (const [index, { hash }] of this.entries.entries()) {
      let slot = hash >>> 17;
      while (this.slots[slot] !== 0) slot = (slot + 1) % SLOT_COUNT;
      this.slots[slot] = index + 1;
    }
  }

  /** False for nearly every hash that is no topic's. */
  mightContain(hash: number): boolean {
    return this.slots[hash >>> 17] !== 0;
  }

  /** Topics can share a form: "corn" and "corner" are one word in German. */
  forEachMatch(hash: number, check: number, visit: (topic: Topic) => void): void {
    for (let slot = hash >>> 17; this.slots[slot] !== 0; slot = (slot + 1) % SLOT_COUNT) {
      const entry = this.entries[(this.slots[slot] as number) - 1];
      if (entry?.hash === hash && entry.check === check) visit(entry.topic);
    }
  }
}
