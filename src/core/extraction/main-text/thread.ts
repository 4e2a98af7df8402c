// In a thread, one post is as much main text as the next, however short or odd.

import { ASIDE, COMMENTS, FOOTER, FORM, NAV } from "../block-tree/landmarks.ts";
import type { TextBlock } from "../block-tree/types.ts";

/** How far a block's chance moves to the mean of those in the same role. */
const SMOOTHING_FACTOR = 0.7;
/** The model has learnt from articles to leave comments out. */
const REPLY_BONUS = 0.2;

export function smoothPostProbabilities(
  textBlocks: TextBlock[],
  probabilities: number[],
): number[] {
  const roles = textBlocks.map(getRoleId);
  const sums = new Map<number | undefined, { size: number; kept: number }>();
  for (const { index, size } of textBlocks) {
    const sum = sums.get(roles[index]) ?? { size: 0, kept: 0 };
    sum.size += size;
    sum.kept += size * (probabilities[index] ?? 0);
    sums.set(roles[index], sum);
  }
  return textBlocks.map(({ index, part, proseSize }) => {
    const { size = 1, kept = 0 } = sums.get(roles[index]) ?? {};
    const isReply =
      proseSize > 0 && (part.landmarks & (COMMENTS | FORM | NAV | ASIDE | FOOTER)) === COMMENTS;
    return Math.min(
      1,
      (probabilities[index] ?? 0) * (1 - SMOOTHING_FACTOR) +
        (kept / size) * SMOOTHING_FACTOR +
        (isReply ? REPLY_BONUS : 0),
    );
  });
}

/** The nearest named element around its block, which is the same at any depth of replies. */
function getRoleId({ part, block }: TextBlock): number {
  let holder = part;
  while (holder.parent && (holder.box.depth > block.box.depth || holder.box.names === ""))
    holder = holder.parent;
  return holder.label.shape;
}
