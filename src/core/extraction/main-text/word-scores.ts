// What the linear models make of a page's class names and words.

import { hash24 } from "../../ml/hash.ts";
import type { LinearModel } from "../../ml/linear.ts";
import { isDigit } from "../../text/char-class.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import type { BlockTree } from "../block-tree/types.ts";

/** All are logits for being main text. */
export interface NameScores {
  /** By the names of a part and all its ancestors together. */
  inherited: number;
  /** By its own names alone. */
  own: number;
  /** The lowest `own` from the part up. */
  worst: number;
}

export interface WordScores {
  /** By part. */
  names: NameScores[];
  /** By block. */
  text: number[];
}

interface WordModels {
  /** Its outputs are `inherited` and `own`. */
  names: LinearModel;
  text: LinearModel;
}

const TEXT_WORD = /[a-zà-ÿ]+|[$€£©%|»›→]|\d+/g;
const TEXT_SAMPLE_LENGTH = 60;
const SHORT_TEXT_LENGTH = 40;

/** A block's first words. "Reply" alone is another word than in a sentence; numbers go by length. */
export function hashLeadingWords(text: string): number[] {
  const words = text.slice(0, TEXT_SAMPLE_LENGTH).toLowerCase().match(TEXT_WORD) ?? [];
  const space = text.length < SHORT_TEXT_LENGTH ? 1 : 0;
  const hashes: number[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    hashes.push(isDigit(word.charAt(0)) ? hash24("0", word.length) : hash24(word, space));
  }
  return hashes;
}

export function* scoreWords(
  { labels, parts, textBlocks }: BlockTree,
  models: WordModels,
): Coroutine<WordScores> {
  const byLabel: number[][] = [];
  yield* forEachYielding(labels, ({ words }) => byLabel.push(models.names.addTo([0, 0], words)));
  // The body's classes describe the whole page, and so tell no part from another.
  const names: NameScores[] = [{ inherited: models.names.bias[0] ?? 0, own: 0, worst: 0 }];
  yield* forEachYielding(parts, ({ label, parent }) => {
    if (!parent) return;
    const above = names[parent.index] as NameScores;
    const sums = byLabel[label.index] as number[];
    const ownScore = sums[1] as number;
    const inherited = above.inherited + (sums[0] as number);
    names.push({ inherited, own: ownScore, worst: Math.min(above.worst, ownScore) });
  });
  const text: number[] = [];
  yield* forEachYielding(textBlocks, (textBlock) =>
    text.push(models.text.addTo([0], hashLeadingWords(textBlock.text))[0] as number),
  );
  return { names, text };
}
