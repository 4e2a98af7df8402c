// Text that a page shows twice is saved once: a carousel's clones, or a post quoted in a reply.

import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import { CODE, TABLE } from "../block-tree/landmarks.ts";
import type { TextBlock } from "../block-tree/types.ts";

/** Shorter lines, such as "Thanks!" or a price, are alike by chance. */
const MIN_DUPLICATE_LENGTH = 25;
/** How far back a quotation is looked for, which keeps the time linear. */
const LOOKBACK_LENGTH = 20_000;
const ELLIPSIS = / ?(…|\.\.\.)$/;

/** Lines of code and the cells of a table mean something by their place, so they may repeat. */
export function removeDuplicateBlocks(textBlocks: TextBlock[]): TextBlock[] {
  const seen = new Set<string>();
  return textBlocks.filter(
    ({ text, part }) =>
      text.length < MIN_DUPLICATE_LENGTH ||
      part.landmarks & (CODE | TABLE) ||
      (!seen.has(text) && seen.add(text)),
  );
}

/** A quotation can be any part of an earlier block. */
export function* removeQuotations(textBlocks: TextBlock[]): Coroutine<TextBlock[]> {
  const retainedBlocks: TextBlock[] = [];
  const whole = textBlocks.map(({ text }) => text).join("\n");
  let start = 0;
  yield* forEachYielding(textBlocks, (textBlock) => {
    const { text, part } = textBlock;
    const earlier = whole.slice(Math.max(0, start - LOOKBACK_LENGTH), start);
    start += text.length + 1;
    const mayBeQuotation = text.length >= MIN_DUPLICATE_LENGTH && !(part.landmarks & CODE);
    if (!mayBeQuotation || !earlier.includes(text.replace(ELLIPSIS, "")))
      retainedBlocks.push(textBlock);
  });
  return retainedBlocks;
}
