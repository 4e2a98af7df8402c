// What markup calls an element. A page uses few labels many times, so each is worked out once.

import type { SnapshotElement } from "../../document/dom-snapshot.ts";
import { hash24 } from "../../ml/hash.ts";
import { getLandmarks } from "./landmarks.ts";

export interface ElementTokens {
  /** Its position among the page's labels. */
  index: number;
  /** The tag, and the words of its role, property, class and id, hashed. */
  words: number[];
  /** The tag and the first class only: later ones mostly mark state, such as odd rows. */
  shape: number;
  landmarks: number;
}

const NAME_WORD = /[A-Z]?[a-z]{2,}|[A-Z]{2,}/g;
const FIRST_NAME = /[a-zA-Z_-]*/;
const MAX_WORDS = 12;

export class ElementTokenCache {
  readonly all: ElementTokens[] = [];
  private readonly byText = new Map<string, ElementTokens>();
  private readonly hashes = new Map<string, number>();

  getTokens(box: SnapshotElement): ElementTokens {
    const { tag, names, attributes } = box;
    const { role, itemprop } = attributes;
    const text = role || itemprop ? `${names} ${role ?? ""} ${itemprop ?? ""}` : names;
    const key = `${tag} ${text}`;
    let label = this.byText.get(key);
    if (!label) {
      const words = [this.hash(`<${tag}`)];
      const found = text.slice(0, 200).match(NAME_WORD) ?? [];
      for (let index = 0; index < found.length && index < MAX_WORDS; index++)
        words.push(this.hash(found[index] as string));
      const shape = this.hash(`${tag}.${FIRST_NAME.exec(names)?.[0]}`);
      label = { index: this.all.length, words, shape, landmarks: getLandmarks(box) };
      this.all.push(label);
      this.byText.set(key, label);
    }
    return label;
  }

  private hash(word: string): number {
    let hash = this.hashes.get(word);
    if (hash === undefined) {
      hash = hash24(word.toLowerCase());
      this.hashes.set(word, hash);
    }
    return hash;
  }
}
