// The corpus gives a page's main text as a whole. This finds the blocks that it came from.

import { group } from "d3-array";
import type { TextBlock } from "../../../src/core/extraction/block-tree/types.ts";
import { foldSpace, splitWords } from "../../bench/reading/metrics.ts";

const RUN = 4;
/** Shorter blocks can match by chance, so they are matched last and by their surroundings. */
const LONG = 6;

/** For each block, the share of it that is in the gold text. A gold word is used only once. */
export function labelByText(textBlocks: TextBlock[], goldText: string): number[] {
  const gold = splitWords(goldText);
  const isUsed = new Uint8Array(gold.length);
  const positions = group(gold.keys(), (position) => gold[position]);
  const words = textBlocks.map(({ text }) => splitWords(text));
  const labels = textBlocks.map(() => 0);
  const anchors: { index: number; place: number }[] = [];

  /** The unused occurrence of `run` that is nearest to `expected`. */
  const find = (run: string[], expected: number): number | undefined =>
    positions
      .get(run[0])
      ?.filter((position) =>
        run.every((word, index) => gold[position + index] === word && !isUsed[position + index]),
      )
      .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected))[0];

  let expected = 0;
  for (const [index, blockWords] of words.entries()) {
    if (blockWords.length < LONG) continue;
    const matched: number[] = [];
    for (let index = 0; index + RUN <= blockWords.length; index++) {
      let position = find(blockWords.slice(index, index + RUN), matched.at(-1) ?? expected);
      if (position === undefined) continue;
      for (
        ;
        index < blockWords.length && gold[position] === blockWords[index] && !isUsed[position];
        index++, position++
      ) {
        isUsed[position] = 1;
        matched.push(position);
      }
      index--;
    }
    labels[index] = matched.length / blockWords.length;
    if (matched.length < blockWords.length * 0.4) {
      for (const position of matched) isUsed[position] = 0;
      continue;
    }
    expected = matched.at(-1) ?? 0;
    anchors.push({ index, place: expected });
  }

  const nearestAnchor = (index: number) =>
    anchors.reduce(
      (best, candidate) =>
        Math.abs(candidate.index - index) < Math.abs(best.index - index) ? candidate : best,
      anchors[0] ?? { index: textBlocks.length >> 1, place: 0 },
    );
  const short = [...words.keys()]
    .filter((index) => words[index]!.length > 0 && words[index]!.length < LONG)
    .map((index) => ({ index, anchor: nearestAnchor(index) }))
    .sort((a, b) => Math.abs(a.index - a.anchor.index) - Math.abs(b.index - b.anchor.index));
  for (const { index, anchor } of short) {
    const position = find(words[index]!, anchor.place);
    if (position === undefined) continue;
    isUsed.fill(1, position, position + words[index]!.length);
    labels[index] = 1;
  }
  return labels;
}

/** Undefined for the many blocks that no snippet speaks of. */
export function labelBySnippets(
  textBlocks: TextBlock[],
  wanted: string[],
  excluded: string[],
): (number | undefined)[] {
  const texts = textBlocks.map(({ text }) => foldSpace(text));
  const labels: (number | undefined)[] = texts.map(() => undefined);
  for (const [label, snippets] of [excluded, wanted].entries()) {
    for (const snippet of snippets.map(foldSpace)) {
      const holders = [...texts.keys()].filter((index) => texts[index]!.includes(snippet));
      // A wanted snippet may also stand in a teaser or a menu.
      if (label === 0 || holders.length === 1) for (const index of holders) labels[index] = label;
    }
  }
  return labels;
}
