// Who wrote a page. Every source adds to a candidate's score, and no author is better than a wrong one.

import { MAX_AUTHORS } from "../../document/limits.ts";
import { hasCase } from "../../text/char-class.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import { getSchemaTypes } from "../metadata.ts";
import { isSiteName } from "../title.ts";
import type { AuthorCandidate } from "./author-candidate.ts";
import { findVisibleAuthors } from "./byline-authors.ts";
import type { BylineCandidate } from "./byline-candidates.ts";
import { findFallbackAuthors, isPersonal } from "./fallback-authors.ts";
import { findJsonLdAuthors, findMetaAuthors } from "./metadata-authors.ts";
import { isShapedLikeFullName, parseAuthorNames } from "./names.ts";

const MIN_SCORE = 1;
/** The names on a shop page or a listing are mostly those of reviewers, or of what it lists. */
const MIN_SCORE_OFF_ARTICLES = 2;
const VISIBLE_BONUS = 0.4;
const TEXT_SAMPLE_LENGTH = 30_000;

export function findAuthors(
  page: ExtractionContext,
  candidates: BylineCandidate[],
  isArticle: boolean,
): string[] {
  const { metadata, tree } = page;
  const prose = tree.outline.text.slice(0, TEXT_SAMPLE_LENGTH);
  const shownText = candidates
    .map(({ textBlock }) => textBlock.text)
    .join("\n")
    .toLowerCase();
  const checked = (authorCandidate: AuthorCandidate): AuthorCandidate => ({
    ...authorCandidate,
    people: authorCandidate.people.filter(
      (name) =>
        !isBrand(name, page) && !isMadeOfWords(name, prose, authorCandidate.source === "place"),
    ),
  });

  // When metadata and byline agree, nothing else could outvote them.
  const stated = checked(findJsonLdAuthors(metadata));
  const [first = ""] = stated.people;
  if (first.includes(" ") && shownText.includes(first.toLowerCase()))
    return addCoAuthors(stated.people, candidates).slice(0, MAX_AUTHORS);

  const otherCandidates = [
    ...findMetaAuthors(metadata),
    ...candidates.flatMap((candidate) => findVisibleAuthors(candidate, page)),
  ];
  const authorCandidates = [stated, ...otherCandidates.map(checked)].filter(
    ({ people }) => people.length > 0,
  );
  const [best] = authorCandidates
    .map((authorCandidate) => ({
      ...authorCandidate,
      score: scoreCandidate(authorCandidate, authorCandidates, shownText),
    }))
    .sort((a, b) => b.score - a.score);
  if (best && best.score >= (isArticle ? MIN_SCORE : MIN_SCORE_OFF_ARTICLES))
    return best.people.slice(0, MAX_AUTHORS);
  if (!isArticle) return [];
  const accounts = authorCandidates
    .filter(({ source }) => source === "meta" || source === "json-ld")
    .map(({ people }) => people);
  const isPerson = (name: string): boolean =>
    !isBrand(name, page) && !isMadeOfWords(name, prose, true);
  const implied = [...findFallbackAuthors(page), ...accounts].find(
    (people) => people.length > 0 && people.every(isPerson),
  );
  return implied?.slice(0, MAX_AUTHORS) ?? [];
}

/** Metadata often has room for only the first of the people in a byline. */
function addCoAuthors(stated: string[], candidates: BylineCandidate[]): string[] {
  const line = candidates.find(
    ({ textBlock: { text } }) =>
      text.startsWith(`${stated[0]}, `) || text.startsWith(`${stated[0]} and `),
  );
  const shown = line ? parseAuthorNames(line.textBlock.text) : [];
  const isList = shown.length > stated.length && / (and|&) /.test(line?.textBlock.text ?? "");
  return isList && shown.every(isShapedLikeFullName) ? shown : stated;
}

function scoreCandidate(
  { people, confidence }: AuthorCandidate,
  authorCandidates: AuthorCandidate[],
  shownText: string,
): number {
  const first = people[0]?.toLowerCase() ?? "";
  const support = new Map<string, number>();
  for (const other of authorCandidates) {
    if (!other.people.some((name) => isSamePerson(first, name.toLowerCase()))) continue;
    support.set(other.source, Math.max(support.get(other.source) ?? 0, other.confidence));
  }
  const total = [...support.values()].reduce(
    (sum, count) => sum + count,
    shownText.includes(first) ? VISIBLE_BONUS : 0,
  );
  const isFullName = first.includes(" ") || !hasCase(first);
  // Between claims for the same person, the stronger and fuller one has the co-authors.
  return total * (isFullName ? 1 : 0.6) + confidence / 50 + Math.min(people.length, 3) / 20;
}

/** The longer may be the name with a job or an employer run into it. */
function isSamePerson(name: string, other: string): boolean {
  return name === other || (name.includes(" ") && other.startsWith(`${name} `));
}

/** "Contact Us" is shaped like a name, but its words also turn up in the page's prose. */
function isMadeOfWords(name: string, text: string, isUnmarked: boolean): boolean {
  const isWord = (word: string): boolean =>
    word.length > 1 && word !== word.toLowerCase() && text.includes(` ${word.toLowerCase()} `);
  const words = name.split(" ");
  return isUnmarked ? words.some(isWord) : words.every(isWord);
}

/** A site may be named after its author, so a namesake with a full name is not a brand. */
function isBrand(name: string, page: ExtractionContext): boolean {
  const { metadata } = page;
  const lower = name.toLowerCase();
  const types = metadata.things
    .filter(
      (jsonLdNode) =>
        typeof jsonLdNode.name === "string" && jsonLdNode.name.toLowerCase() === lower,
    )
    .flatMap(getSchemaTypes);
  if (types.includes("Organization") && !types.includes("Person")) return true;
  if (!isSiteName(name, metadata) || isShapedLikeFullName(name)) return false;
  return !(types.includes("Person") && isPersonal(page));
}
