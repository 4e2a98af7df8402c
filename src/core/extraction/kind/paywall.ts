import { ASIDE, FOOTER, HEADER, NAV } from "../block-tree/landmarks.ts";
import { type ExtractionContext, sumBlockSizes } from "../main-text/select-blocks.ts";
import { PAYWALL_CUTOFF } from "./skip-patterns.ts";

const MAX_TEASER_LENGTH = 2500;
const MAX_NOTICE_LENGTH = 300;
const CONTEXT_BLOCK_COUNT = 5;

/** Whether a short text stops at a demand to pay or sign in, and so is only its first part. */
export function isPaywallTruncated({ tree, main }: ExtractionContext): boolean {
  const last = main.at(-1)?.index;
  if (last === undefined || sumBlockSizes(main) > MAX_TEASER_LENGTH) return false;
  return tree.textBlocks
    .slice(Math.max(0, last - CONTEXT_BLOCK_COUNT), last + CONTEXT_BLOCK_COUNT)
    .some(
      ({ text, part }) =>
        !(part.landmarks & (NAV | HEADER | FOOTER | ASIDE)) &&
        text.length < MAX_NOTICE_LENGTH &&
        PAYWALL_CUTOFF.test(text),
    );
}
