// Lays two versions of a text over each other, in reading order.

import { splitBlocks } from "../text/blocks.ts";
import { computeContainment } from "../text/overlap.ts";
import { computeShingles } from "../text/shingles.ts";
import type { ComparableRevision, Post } from "./revision.ts";

/** A post, or a block outside any post. */
export interface DiffEntry {
  text: string;
  post?: Pick<Post, "user" | "day"> | undefined;
  fate: "kept" | "added" | "removed" | "edited";
}

export type DiffBlock = Omit<DiffEntry, "fate">;
type BlockSource = Pick<ComparableRevision, "text" | "posts">;

/** A piece with this much of itself among the new ones has been edited into them. */
const MIN_EDITED_OVERLAP = 0.6;
const PREFIX_LENGTH = 60;
const FOLD_LABEL_LENGTH = 20;

const getBlockKey = ({ text, post }: DiffBlock): string => `${post?.user ?? ""}\n${text}`;

/** What only the older has stays behind the piece that it followed. */
export function diffBlocks(older: BlockSource, newer: BlockSource): DiffEntry[] {
  const old = splitDiffBlocks(older);
  const newBlocks = restoreTruncatedBlocks(splitDiffBlocks(newer), old);
  const [oldKeys, freshKeys] = [new Set(old.map(getBlockKey)), new Set(newBlocks.map(getBlockKey))];
  const only = (pieces: DiffBlock[], otherKeys: Set<string>): Set<number> =>
    computeShingles(joinDiffBlocks(pieces.filter((piece) => !otherKeys.has(getBlockKey(piece)))));
  const [lost, gained] = [only(old, freshKeys), only(newBlocks, oldKeys)];
  const isIn = ({ text }: DiffBlock, shingles: Set<number>): boolean =>
    computeContainment(computeShingles(text), shingles) >= MIN_EDITED_OVERLAP;

  const removedAfter = new Map<string, DiffEntry[]>();
  let anchor = "";
  for (const piece of old) {
    if (freshKeys.has(getBlockKey(piece))) anchor = getBlockKey(piece);
    else if (!isIn(piece, gained)) {
      const removed = removedAfter.get(anchor) ?? [];
      removed.push({ ...piece, fate: "removed" });
      removedAfter.set(anchor, removed);
    }
  }
  const takeRemoved = (key: string): DiffEntry[] => {
    const removed = removedAfter.get(key) ?? [];
    removedAfter.delete(key);
    return removed;
  };
  return [
    ...takeRemoved(""),
    ...newBlocks.flatMap((piece): DiffEntry[] =>
      oldKeys.has(getBlockKey(piece))
        ? [{ ...piece, fate: "kept" }, ...takeRemoved(getBlockKey(piece))]
        : [{ ...piece, fate: isIn(piece, lost) ? "edited" : "added" }],
    ),
  ];
}

/** A long post is often folded behind "Read more". */
function restoreTruncatedBlocks(pieces: DiffBlock[], old: DiffBlock[]): DiffBlock[] {
  const getPrefix = (piece: DiffBlock): string => getBlockKey(piece).slice(0, PREFIX_LENGTH);
  const byOpening = new Map(old.map((piece) => [getPrefix(piece), piece]));
  return pieces.map((piece) => {
    const whole = byOpening.get(getPrefix(piece));
    const isCut =
      whole &&
      whole.text.length > piece.text.length + FOLD_LABEL_LENGTH &&
      whole.text.startsWith(piece.text.slice(0, -FOLD_LABEL_LENGTH));
    return isCut ? whole : piece;
  });
}

/** The newer version with all that the older one adds to it, as far as there is room. */
export function mergeRevisionText<Newer extends BlockSource>(
  older: BlockSource,
  newer: Newer,
  capacity: number,
): Newer {
  const woven = diffBlocks(older, newer);
  let remainingCapacity =
    capacity - joinDiffBlocks(woven.filter(({ fate }) => fate !== "removed")).length;
  if (remainingCapacity < 0) return newer;
  const diffEntries = woven.filter(({ text, fate }) => {
    if (fate === "removed") remainingCapacity -= text.length + 2;
    return fate !== "removed" || remainingCapacity >= 0;
  });
  const posts: Post[] = [];
  let start = 0;
  for (const { text, post } of diffEntries) {
    if (post) posts.push({ ...post, start, end: start + text.length });
    start += text.length + 2;
  }
  return { ...newer, text: joinDiffBlocks(diffEntries), posts };
}

const joinDiffBlocks = (pieces: DiffBlock[]): string => pieces.map(({ text }) => text).join("\n\n");

export function splitDiffBlocks({ text, posts }: BlockSource): DiffBlock[] {
  const getBlocks = (start: number, end?: number): DiffBlock[] =>
    splitBlocks(text.slice(start, end))
      .filter((block) => block !== "")
      .map((block) => ({ text: block }));
  return [
    ...posts.flatMap(({ start, end, ...post }, index) => [
      ...getBlocks(posts[index - 1]?.end ?? 0, start),
      { text: text.slice(start, end), post },
    ]),
    ...getBlocks(posts.at(-1)?.end ?? 0),
  ];
}
