// Authors that a page names away from its headline. They count only when no byline does.

import { getMetaValue } from "../../document/head.ts";
import { MAX_AUTHORS } from "../../document/limits.ts";
import { parseWordSet } from "../../text/char-class.ts";
import { COMMENTS, NAV } from "../block-tree/landmarks.ts";
import type { TextBlock } from "../block-tree/types.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import { isShapedLikeFullName, parseAuthorNames } from "./names.ts";

const LABELS = new Set([
  ...parseWordSet("by author authors author(s) autor autorin auteur"),
  "written by",
  "posted by",
  "about the author",
]);
const MAX_LABEL_LENGTH = 20;
const MAX_BLOCK_COUNT = 3000;
const MAX_NAME_LINE_LENGTH = 100;
/** How far from the end of the main text a note on its author can be. */
const BIO_WINDOW = 12;
/** "I" this often in the opening of a text makes it personal. */
const MIN_FIRST_PERSON = 4;
const LEADING_BLOCK_COUNT = 40;

/** Lists of people, the likeliest first. */
export function findFallbackAuthors(page: ExtractionContext): string[][] {
  return [findLabeledAuthors(page), findBioAuthors(page), ...findSiteOwners(page)];
}

const isOwnContent = ({ part }: TextBlock): boolean => !(part.landmarks & (COMMENTS | NAV));

/** The names under a label such as "Author". Teasers have such labels too, but for several people. */
function findLabeledAuthors({ tree: { textBlocks } }: ExtractionContext): string[] {
  const [first, ...otherBlocks] = textBlocks
    .slice(0, MAX_BLOCK_COUNT)
    .filter(
      ({ text }) =>
        text.length < MAX_LABEL_LENGTH && LABELS.has(text.toLowerCase().replace(":", "")),
    )
    .filter(isOwnContent)
    .map(({ index }) => joinNameLine(textBlocks.slice(index + 1, index + 1 + MAX_AUTHORS)));
  return first && otherBlocks.every((line) => line === first) ? parseAuthorNames(first) : [];
}

/** The first block, or all of a list of links that begins with it. */
function joinNameLine(textBlocks: TextBlock[]): string {
  const [first] = textBlocks;
  const isItem = ({ part, block, linkSize }: TextBlock): boolean =>
    block.box.tag === "li" && linkSize > 0 && part.wider === first?.part.wider;
  return textBlocks
    .filter((textBlock) => textBlock === first || isItem(textBlock))
    .map(({ text }) => text)
    .join(", ");
}

/** A name after the text, over a note that begins with it: "Ada Quill", "Ada writes about…". */
function findBioAuthors({ tree: { textBlocks }, main }: ExtractionContext): string[] {
  const end = main.at(-1)?.index ?? 0;
  const names = textBlocks
    .slice(Math.max(0, end - BIO_WINDOW), end + BIO_WINDOW)
    .filter((textBlock) => {
      const { text, index } = textBlock;
      const note = textBlocks[index + 1];
      const givenName = text.slice(0, text.indexOf(" ") + 1);
      return (
        text.length < MAX_NAME_LINE_LENGTH &&
        givenName &&
        note?.proseSize &&
        note.text.startsWith(givenName) &&
        isOwnContent(textBlock)
      );
    })
    .flatMap(({ text }) => parseAuthorNames(text.split("\n", 1)[0] ?? ""))
    .filter(isShapedLikeFullName);
  return names.length === 1 ? names : [];
}

/** A text in the first person, on a site that has a person's name, is by that person. */
function findSiteOwners(page: ExtractionContext): string[][] {
  if (!isPersonal(page)) return [];
  const { head } = page.metadata;
  const siteNames = [
    getMetaValue(head, "og:site_name"),
    head.title.split(" | ").slice(1).at(-1),
    page.tree.textBlocks[0]?.text,
  ];
  return siteNames.map((name = "") =>
    parseAuthorNames(name).filter((person) => person === name && isShapedLikeFullName(person)),
  );
}

export function isPersonal({ main }: ExtractionContext): boolean {
  const opening = main.slice(0, LEADING_BLOCK_COUNT).map(({ text }) => text);
  return opening.join(" ").split(/ I[ '’]/, MIN_FIRST_PERSON + 1).length > MIN_FIRST_PERSON;
}
