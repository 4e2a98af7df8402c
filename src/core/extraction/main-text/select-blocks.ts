// Chooses a page's main text.

import type { PageKind } from "../../document/kinds.ts";
import { sigmoid } from "../../ml/linear.ts";
import type { Coroutine } from "../../time/coroutine.ts";
import {
  ASIDE,
  COMMENTS,
  CONTROL,
  DIALOG,
  FOOTER,
  FORM,
  HEADER,
  NAV,
} from "../block-tree/landmarks.ts";
import type { BlockTree, TextBlock } from "../block-tree/types.ts";
import type { PageMetadata } from "../metadata.ts";
import { removeDuplicateBlocks, removeQuotations } from "./dedupe-blocks.ts";
import type { BlockPrediction } from "./model.ts";
import { smoothPostProbabilities } from "./thread.ts";
import { findOptimalThreshold } from "./threshold.ts";

/** A page after its main text has been chosen. */
export interface ExtractionContext {
  tree: BlockTree;
  metadata: PageMetadata;
  headline: TextBlock | undefined;
  main: TextBlock[];
}

/** Says which of the blocks it would keep. */
type FallbackExtractor = (textBlocks: TextBlock[]) => Coroutine<Set<TextBlock>>;

/** Below this expected F1, the second opinion is asked, and adds this to the logits it backs. */
const MIN_CONFIDENCE = 0.6;
const FALLBACK_LOGIT_BONUS = 0.7;
const MAX_FALLBACK_BLOCK_COUNT = 150;

/**
 * What surrounds an article, or a post, looks more like text than it is; the short lines of other
 * pages look less so.
 */
const THRESHOLD_SCALE: Record<PageKind, number> = {
  article: 1.15,
  forum: 1.15,
  product: 1,
  collection: 1,
  documentation: 0.85,
  service: 0.85,
  listing: 0.85,
};

/** With so little text, missing a line costs more than keeping one too many. */
const SMALL_PAGE_LENGTH = 1200;
/** With so few links, a page has no site around it to remove. */
const STANDALONE_LINK_COUNT = 3;
/** A text this short, followed by more in replies, is a question and not an article. */
const MAX_QUESTION_LENGTH = 700;
const BOILERPLATE_LANDMARKS = NAV | HEADER | FOOTER | ASIDE | DIALOG | CONTROL;
/** Class names such as "cookie" and "sidebar" score under this. */
const BOILERPLATE_NAME_SCORE = -1.2;

interface BlockSelection {
  main: TextBlock[];
  /** A better choice, once the page's kind is known from the first. */
  forKind(kind: PageKind): Coroutine<TextBlock[]>;
}

export function* selectMainBlocks(
  { textBlocks }: BlockTree,
  { logits, scores }: BlockPrediction,
  ask: FallbackExtractor,
): Coroutine<BlockSelection> {
  let probabilities = logits.map(sigmoid);
  let cut = findOptimalThreshold(textBlocks, probabilities);
  yield;
  const isBare =
    sumBlockSizes(textBlocks.filter(isPlainContent)) < SMALL_PAGE_LENGTH ||
    textBlocks.filter(({ linkSize }) => linkSize > 0).length < STANDALONE_LINK_COUNT;
  if (cut.confidence < MIN_CONFIDENCE) {
    const likeliest = textBlocks.toSorted(
      (a, b) => (logits[b.index] ?? 0) - (logits[a.index] ?? 0),
    );
    const backed = yield* ask(
      likeliest.slice(0, MAX_FALLBACK_BLOCK_COUNT).sort((a, b) => a.index - b.index),
    );
    probabilities = textBlocks.map((textBlock) =>
      sigmoid((logits[textBlock.index] ?? 0) + (backed.has(textBlock) ? FALLBACK_LOGIT_BONUS : 0)),
    );
    cut = findOptimalThreshold(textBlocks, probabilities);
    yield;
  }

  const isReply = (textBlock: TextBlock): boolean =>
    (textBlock.part.landmarks & (COMMENTS | FORM)) === COMMENTS &&
    isPlainContent(textBlock) &&
    textBlock.measures.endsSentence;
  const opening = sumBlockSizes(
    textBlocks.filter(
      (textBlock) => (probabilities[textBlock.index] ?? 0) >= cut.threshold && !isReply(textBlock),
    ),
  );
  const keepsReplies =
    opening < MAX_QUESTION_LENGTH && sumBlockSizes(textBlocks.filter(isReply)) > opening / 2;
  const hasPlainName = ({ part }: TextBlock): boolean =>
    part.landmarks & COMMENTS
      ? true
      : (scores.names[part.index]?.worst ?? 0) > BOILERPLATE_NAME_SCORE;
  const isKeptAnyway = (textBlock: TextBlock): boolean =>
    (keepsReplies && isReply(textBlock)) ||
    (isBare && isPlainContent(textBlock) && hasPlainName(textBlock));
  const keep = (odds: number[], threshold: number): TextBlock[] =>
    textBlocks.filter((textBlock) => {
      // Where nothing is likely the bar is low, but not so low as to let a footer in.
      const needed = isBare && textBlock.part.landmarks & BOILERPLATE_LANDMARKS ? 0.5 : threshold;
      return (odds[textBlock.index] ?? 0) >= needed || isKeptAnyway(textBlock);
    });
  return {
    main: keep(probabilities, cut.threshold),
    *forKind(kind) {
      if (kind !== "forum")
        return removeDuplicateBlocks(keep(probabilities, cut.threshold * THRESHOLD_SCALE[kind]));
      const evened = smoothPostProbabilities(textBlocks, probabilities);
      return yield* removeQuotations(
        keep(evened, findOptimalThreshold(textBlocks, evened).threshold * THRESHOLD_SCALE.forum),
      );
    },
  };
}

/** Neither a link nor a part of the site's boilerplate. */
export function isPlainContent({ part, linkSize, size }: TextBlock): boolean {
  return !(part.landmarks & BOILERPLATE_LANDMARKS) && linkSize < size;
}

export function sumBlockSizes(textBlocks: TextBlock[]): number {
  return textBlocks.reduce((sum, { size }) => sum + size, 0);
}
