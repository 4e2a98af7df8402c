// Who wrote one post, and when.

import type { Post } from "../../change/revision.ts";
import { getRangeLength, getRangeText, type SnapshotElement } from "../../document/dom-snapshot.ts";
import { MAX_NAME_LENGTH } from "../../document/limits.ts";
import { compileAlternation } from "../../text/any-of.ts";
import { isProfileUrl } from "../../urls/profile.ts";
import type { BlockTree, Container } from "../block-tree/types.ts";
import { parseDate } from "../byline/parse-date.ts";
import { findMarkupDate } from "../byline/published.ts";

/** The blocks from `first` up to `end`, in the elements from `from` up to `to`. */
interface BlockRange {
  first: number;
  end: number;
  from: number;
  to: number;
}

/** These name a user only where one is expected. */
const USER_HINT = /[?&]u(ser)?(id)?=|\/~/i;
const USER_NAME = /user[-_]?(name|link)|nick|author|poster|creator|byline|(^|\s)(user|fn)(\s|$)/i;
const NOT_A_USER = compileAlternation(
  "^(\\d+ .*|.|.*[,:]|.*\\d:\\d\\d.*|joined.*|re: .*)$",
  "^(by|home|forums?|posts?|(view )?profile|(user|benutzer) ?name|(. )?o(n|ff)line)$",
  "^((former|deleted) (member|user)|(topic |thread )?(author|starter))$",
);
const OTHER_DATE =
  /joined|join date|registered|member since|registriert|dabei seit|inscri|edited|wrote/i;
/** A signature is at the start or the end of its post, so only this much of each is read. */
const EDGE_ELEMENT_COUNT = 80;
const EDGE_BLOCK_COUNT = 20;
const MAX_LINE_LENGTH = 120;

export function getBlockRange({ first, end, box }: Container): BlockRange {
  return { first, end, from: box.index, to: box.after };
}

function takeEdges<Item>(items: Item[], from: number, to: number, count: number): Item[] {
  const middle = Math.min(to, from + count);
  return [...items.slice(from, middle), ...items.slice(Math.max(middle, to - count), to)];
}

function findShortElements({ outline }: BlockTree, { from, to }: BlockRange): SnapshotElement[] {
  return takeEdges(outline.boxes, from, to, EDGE_ELEMENT_COUNT).filter(
    (box) => getRangeLength(box) > 0 && getRangeLength(box) <= MAX_NAME_LENGTH,
  );
}

/** Texts that every post has, such as "Reply". Undefined with too few posts to tell. */
export function findCommonLabels(tree: BlockTree, posts: Container[]): Set<string> | undefined {
  const [first = [], ...otherPosts] = posts
    .slice(0, 5)
    .map((post) =>
      findShortElements(tree, getBlockRange(post)).map((box) => getRangeText(tree.outline, box)),
    );
  return otherPosts.length > 0
    ? new Set(first.filter((text) => otherPosts.every((texts) => texts.includes(text))))
    : undefined;
}

/** With `labels`, a post that marks no user has its first short text of its own taken for one. */
export function extractPostMetadata(
  tree: BlockTree,
  stretch: BlockRange,
  labels?: Set<string>,
): Pick<Post, "user" | "day"> {
  const findName = (box: SnapshotElement): string =>
    getRangeText(tree.outline, box).replace(/^(by |@)/i, "");
  const isName = (box: SnapshotElement): boolean => {
    const name = findName(box);
    return (
      /\p{L}/u.test(name) && !name.includes("\n") && !NOT_A_USER.test(name) && !parseDate(name)
    );
  };
  const boxes = findShortElements(tree, stretch);
  const isUserLink = ({ attributes: { href = "" } }: SnapshotElement): boolean =>
    isProfileUrl(href) || USER_HINT.test(href);
  const isMarked = (box: SnapshotElement): boolean =>
    USER_NAME.test(`${box.names} ${box.attributes.itemprop}`);
  const isEditor = ({ start }: SnapshotElement): boolean =>
    /edited[^\n]*\n*$/i.test(tree.outline.text.slice(Math.max(0, start - 40), start));
  const outer = boxes.find(
    (box) => (isUserLink(box) || isMarked(box)) && isName(box) && !isEditor(box),
  );
  const inner = boxes.filter(
    (box) => outer && box.index >= outer.index && box.index < outer.after && isName(box),
  );
  const isOwn = (box: SnapshotElement): boolean =>
    isName(box) && !labels?.has(findName(box)) && /^\S+( \S+)?$/.test(findName(box));
  const user = inner.find(isUserLink) ?? inner.findLast(isMarked) ?? (labels && boxes.find(isOwn));
  return { user: user && findName(user), day: findPostDate(tree, stretch) };
}

function findPostDate(
  { textBlocks, outline }: BlockTree,
  { first, end, from, to }: BlockRange,
): string | undefined {
  const isOther = (start: number, end: number): boolean =>
    OTHER_DATE.test(outline.text.slice(Math.max(0, start - 16), end));
  for (const { text, block } of takeEdges(textBlocks, first, end, EDGE_BLOCK_COUNT)) {
    const day = text.length <= MAX_LINE_LENGTH ? parseDate(text) : undefined;
    if (day && !isOther(block.start, block.end)) return day;
  }
  // "2 hours ago" keeps its date in an attribute.
  return findMarkupDate(
    takeEdges(outline.boxes, from, to, EDGE_ELEMENT_COUNT).filter(
      ({ start, end, attributes }) =>
        (attributes.datetime || attributes.title) &&
        end - start < MAX_LINE_LENGTH &&
        !isOther(start, end),
    ),
  );
}
