// The authors that a page shows near its headline.

import { getRangeText, type SnapshotElement } from "../../document/dom-snapshot.ts";
import { isLower } from "../../text/char-class.ts";
import { CONTROL, HEADING } from "../block-tree/landmarks.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import type { AuthorCandidate } from "./author-candidate.ts";
import { type BylineCandidate, getBlockElements } from "./byline-candidates.ts";
import { isShapedLikeFullName, parseAuthorNames } from "./names.ts";
import { parseDate } from "./parse-date.ts";

// These patterns are for lower-cased text.
const BY =
  /(?:^|[ \n|•·])(?:(?:by|von|par|por|door)(?:[\s:]+|$)|(?:authors?|author\(s\)|autor(?:in|en)?|auteur|text|contributors?|作者|著者)\s*(?:[:：]\s*|$))/;
const BEFORE_BY =
  /(^|[\d|•·—–-]|written|posted|published|words|story|article|post|geschrieben|écrit|escrito),? ?$/;
const OTHER_CREDIT =
  /(reviewed|edited|checked|verified|photo\w*|images?|illustrat\w+|translated|sponsored|powered|foto)\s*(by|von|:)?:?\s*$/;
const AUTHOR_MARK =
  /author|byline|autor|writer|\/(auteurs?|contributors?|profiles?|people|staff|by)\/./;
/** "Dec 26, 2026 · Name" and "Name | 26 December 2026". */
const FIELD_SEPARATOR = /\s*[|•·\n]\s*| [-–—/] /;

export function findVisibleAuthors(
  candidate: BylineCandidate,
  page: ExtractionContext,
): AuthorCandidate[] {
  const before = page.tree.textBlocks[candidate.textBlock.index - 1]?.text ?? "";
  if (before.length < 40 && OTHER_CREDIT.test(before.toLowerCase())) return [];
  return [
    ...parseByline(candidate, page),
    ...findMarkupAuthors(candidate, page),
    ...findPositionalAuthors(candidate, page),
  ];
}

function parseByline(
  { textBlock: { text, index }, proximity }: BylineCandidate,
  { tree }: ExtractionContext,
): AuthorCandidate[] {
  const lower = text.toLowerCase();
  const by = BY.exec(lower);
  if (!by || by.index > 50 || !BEFORE_BY.test(lower.slice(0, by.index))) return [];
  const names = text.slice(by.index + by[0].length) || (tree.textBlocks[index + 1]?.text ?? "");
  // "By default, it is off."
  const isSentence = names.includes(" ") && isLower(names.split(" ", 2).join(""));
  return isSentence
    ? []
    : [{ source: "byline", people: parseAuthorNames(names), confidence: 0.6 + proximity }];
}

function findMarkupAuthors(
  { textBlock, proximity }: BylineCandidate,
  { tree }: ExtractionContext,
): AuthorCandidate[] {
  const { outline } = tree;
  const marked = getBlockElements(textBlock, tree).filter(
    ({ names, start, attributes: { rel, itemprop, href } }) =>
      AUTHOR_MARK.test(`${names} ${rel} ${itemprop} ${href}`.toLowerCase()) &&
      !OTHER_CREDIT.test(outline.text.slice(Math.max(0, start - 30), start).toLowerCase()),
  );
  if (marked.length === 0) return [];
  // An element that holds several blocks speaks through each of them in turn.
  const findNames = (box: SnapshotElement): string[] => {
    const text =
      box.start < textBlock.block.start || box.end > textBlock.block.end
        ? textBlock.text
        : getRangeText(outline, box);
    return OTHER_CREDIT.test(text.toLowerCase().split(" by", 1)[0] ?? "")
      ? []
      : parseAuthorNames(text);
  };
  // Links mark names more exactly than the elements around them do.
  const links = marked.filter(({ tag }) => tag === "a").flatMap(findNames);
  const people = [
    ...new Set(links.length > 0 ? links : marked.map(findNames).find((names) => names.length > 0)),
  ];
  const isExplicit = marked.some(({ tag, attributes }) => tag === "a" || attributes.itemprop);
  return [{ source: "markup", people, confidence: (isExplicit ? 0.5 : 0.3) + proximity * 0.7 }];
}

/** A bare name counts where a byline would be: under the headline, or beside the date. */
function findPositionalAuthors(
  { textBlock, proximity }: BylineCandidate,
  { tree, headline }: ExtractionContext,
): AuthorCandidate[] {
  const { text, part, index } = textBlock;
  if (proximity <= 0.65 || text.length >= 160 || part.landmarks & (HEADING | CONTROL)) return [];
  const neighbors = tree.textBlocks.slice(Math.max(0, index - 1), index + 3);
  const isBesideDate = neighbors.some((near) => near.text.length < 100 && parseDate(near.text));
  return text.split(FIELD_SEPARATOR).map((fact) => ({
    source: "place",
    people: parseAuthorNames(fact).filter(
      (name) => isShapedLikeFullName(name) && !/ by /i.test(fact) && !headline?.text.includes(name),
    ),
    confidence: proximity * (isBesideDate ? 0.7 : 0.58),
  }));
}
