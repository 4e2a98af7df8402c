// Cuts a thread's text into posts, each with its user and date.

import type { Post } from "../../change/revision.ts";
import { MAX_RECORD_COUNT } from "../../document/limits.ts";
import { type Coroutine, forEachYielding } from "../../time/coroutine.ts";
import type { Container } from "../block-tree/types.ts";
import { type ExtractionContext, sumBlockSizes } from "../main-text/select-blocks.ts";
import { extractPostMetadata, findCommonLabels, getBlockRange } from "./post-metadata.ts";
import { findRecordGroups } from "./record-groups.ts";

const MAX_GROUP_COUNT = 4;
/** Less text before the replies, with no user or date, is a notice. */
const MIN_UNSIGNED_OPENING = 200;

export function* findPosts(page: ExtractionContext): Coroutine<Post[]> {
  const { tree, main, headline } = page;
  const signedShare = (items: Container[]): number => {
    const signatures = items
      .slice(0, 3)
      .map((item) => extractPostMetadata(tree, getBlockRange(item)));
    return (
      signatures.reduce((sum, { user, day }) => sum + (user ? 1 : 0) + (day ? 0.5 : 0), 0.1) /
      signatures.length
    );
  };
  const [best] = findRecordGroups(page)
    .slice(0, MAX_GROUP_COUNT)
    .map(({ items, size }) => ({
      items,
      score: size * signedShare(items) * (items.length > 2 ? 1 : 0.8),
    }))
    .sort((a, b) => b.score - a.score);
  const items = best?.items.slice(0, MAX_RECORD_COUNT - 1) ?? [];

  yield;
  const labels = findCommonLabels(tree, items);
  // The opening post often has markup of its own, before the run of replies.
  const opening = {
    first: (headline?.index ?? -1) + 1,
    end: items[0]?.first ?? tree.textBlocks.length,
    from: headline?.block.box.after ?? 0,
    to: items[0]?.box.index ?? tree.outline.boxes.length,
  };
  const { user, day } = extractPostMetadata(tree, opening);
  const openingText = main.filter(
    ({ index, measures }) => index >= opening.first && index < opening.end && measures.endsSentence,
  );
  const hasOpening = sumBlockSizes(openingText) > (user || day ? 0 : MIN_UNSIGNED_OPENING);
  const stretches = [...(hasOpening ? [opening] : []), ...items.map(getBlockRange)];

  const posts: Post[] = [];
  let position = 0;
  let offset = 0;
  const passUntil = (index: number): number => {
    for (let next = main[position]; next && next.index < index; next = main[++position])
      offset += next.text.length + 2;
    return offset;
  };
  yield* forEachYielding(
    stretches,
    (stretch) => {
      const span = { start: passUntil(stretch.first), end: passUntil(stretch.end) - 2 };
      if (span.end > span.start)
        posts.push({
          ...span,
          ...extractPostMetadata(tree, stretch, stretch === opening ? undefined : labels),
        });
    },
    8,
  );
  return posts;
}
