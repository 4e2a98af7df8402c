// The one tokenizer, for pages and queries alike.

import { stemWord } from "./terms.ts";

export interface Token {
  /** As written. */
  spelling: string;
  /** What it is matched by: see `stemWord`. */
  term: string;
  start: number;
  end: number;
}

/** Longer strings are encoded data, not words. A SHA-256 hash just fits. */
export const MAX_WORD_LENGTH = 64;

const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ーｰﾞﾟ\\u3099\\u309a\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}";
const LETTER = `[[\\p{L}\\p{N}\\p{M}_\\u00ad]--[${UNSPACED}]]`;
const INFIX_PATTERNS = [
  "\\.(?=[a-z\\d])", // Node.js, 3.14
  "\\.(?=NET\\b)",
  "(?<=[A-Za-z])[\\-‐](?=\\d)", // utf-8
  `(?<=(?<!${LETTER}|-)[A-Za-z])[\\-‐]`, // B-tree
  `(?<=n)['’](?=t\\b)|(?<=\\bO)['’]`, // don't, O'Brien
].join("|");
const INITIALS = `(?:[A-Za-z]\\.)+[A-Za-z](?!${LETTER})\\.?`;
const SPACED = `${LETTER}+(?:(?:${INFIX_PATTERNS})${LETTER}+){0,8}(?:\\+\\+|#(?!${LETTER}))?`;
/** Matched in order to be passed over, so that "otter's" leaves no "s" behind. */
const CLITIC = `(?<=${LETTER}|[.+#])['’](?:[sSdm]|re|ve|ll)(?!${LETTER})`;
/** Nearly all words of English, which need none of the slower patterns. */
const PLAIN = "[A-Za-z]+(?=[ ,\\n])";
const WORD = new RegExp(`${PLAIN}|[${UNSPACED}]+|${INITIALS}|\\.NET\\b|${SPACED}|${CLITIC}`, "gv");

/** The segmenter's time grows faster than its input, and real clauses are far shorter than this. */
const CLAUSE = /.{1,500}/gu;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  const terms = new Map<string, string>();
  for (const { 0: match, index } of text.matchAll(WORD)) {
    forEachWordInMatch(match, (spelling, offset) => {
      const term = terms.get(spelling) ?? stemWord(spelling);
      terms.set(spelling, term);
      const start = index + offset;
      if (term) tokens.push({ spelling, term, start, end: start + spelling.length });
    });
  }
  return tokens;
}

/** The words that `tokenize` finds, each once with its count. Far quicker, as it keeps no places. */
export function forEachDistinctWord(
  text: string,
  visit: (spelling: string, count: number) => void,
): void {
  const matches = new Map<string, number>();
  for (const match of text.match(WORD) ?? []) matches.set(match, (matches.get(match) ?? 0) + 1);
  matches.forEach((count, match) => {
    forEachWordInMatch(match, (spelling) => visit(spelling, count));
  });
}

function forEachWordInMatch(
  match: string,
  visit: (spelling: string, offset: number) => void,
): void {
  if (!isUnspaced(match)) {
    const isClitic = match[0] === "'" || match[0] === "’";
    if (!isClitic && match.length <= MAX_WORD_LENGTH) visit(match, 0);
    return;
  }
  // The segmenter is slow, so it sees only scripts that are written without spaces. Browsers
  // disagree on its `isWordLike`, which is not needed here: the run holds only letters.
  for (const clause of match.matchAll(CLAUSE))
    for (const { segment, index } of segmenter.segment(clause[0]))
      if (segment.length <= MAX_WORD_LENGTH) visit(segment, clause.index + index);
}

const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "v");

export function isUnspaced(spelling: string): boolean {
  return spelling.charCodeAt(0) > 0x7f && UNSPACED_START.test(spelling);
}

/** The words inside a compound, which find it too: "node" in "Node.js", 大学 in 大学生. */
export function splitCompound(spelling: string): string[] {
  if (/^[A-Za-z]*$/.test(spelling)) return [];
  if (/^\p{sc=Han}{3,}$/u.test(spelling)) {
    const letters = [...spelling];
    return letters.slice(1).map((letter, index) => letters[index] + letter);
  }
  const parts = spelling.split(/[.‐_+#-]|(?<=^O)['’]/);
  return parts.length > 1 ? parts.filter((part) => /^[^'’]{2,}$/.test(part)) : [];
}

export function computePhraseKey(text: string): string {
  return tokenize(text)
    .map((token) => token.term)
    .join(" ");
}
