// When two topics are one thing under two names.

import { sharedCount } from "./log-likelihood.ts";
import type { TopicBucket } from "./topic-aggregation.ts";

/** "Essay" and "college essay" are one topic if this share of the lesser one's pages has both. */
const MIN_OVERLAP = 0.5;
/** "Postgres" is "PostgreSQL" cut short, but "Java" is not "JavaScript". */
const MIN_TRUNCATED_LENGTH = 6;
const MAX_TRUNCATED_LETTERS = 3;
/** "Certificate" and "certification" have such a root; "marker" and "marking" do not. */
const MIN_ROOT_LENGTH = 8;

export function isNearDuplicate(lesser: TopicBucket, better: TopicBucket): boolean {
  // Thousands of pairs are compared, and nearly all have no word that begins alike.
  const beginsAWord = (term: string): boolean => better.key.includes(term.slice(0, 3));
  if (lesser.key[0] !== better.key[0] && !lesser.key.split(" ").some(beginsAWord)) return false;
  const [short = [], long = []] = [lesser, better]
    .map(({ key }) => key.split(" "))
    .sort((a, b) => a.length - b.length);
  // "health care" and "healthcare"
  if (short.join("") === long.join("")) return true;
  if (long.length === 1 && areVariants(lesser, better)) return true;
  const isAcronym = long.length > 1 && short.join(" ") === long.map((term) => term[0]).join("");
  const common = short.filter((term) => long.some((other) => isSameWord(term, other)));
  if (!isAcronym && common.length === 0) return false;
  const shared = sharedCount(lesser.pages, better.pages);
  // "Organic pest" and "pest control" are two cuts of one phrase, if a single page has them.
  if (!isAcronym && common.length < short.length)
    return lesser.pageCount === 1 && shared === 1 && short[0] !== long[0];
  return isAcronym
    ? shared > 0 || lesser.pageCount === 1
    : lesser.pageCount === 1 ||
        (better.pageCount === 1 && shared === 1) ||
        shared >= lesser.pages.size * MIN_OVERLAP;
}

/** Single words so alike that their pages need not agree: two cuts of a name, or a long root. */
function areVariants(topicBucket: TopicBucket, other: TopicBucket): boolean {
  const isName = ({ label }: TopicBucket): boolean => /^\p{Lu}/u.test(label);
  const root = getRoot(topicBucket.key);
  if (root.length >= MIN_ROOT_LENGTH && root === getRoot(other.key)) return true;
  return isTruncation(topicBucket.key, other.key) && isName(topicBucket) && isName(other);
}

function isSameWord(word: string, other: string): boolean {
  return isTruncation(word, other) || getRoot(word) === getRoot(other);
}

function isTruncation(word: string, other: string): boolean {
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  return (
    short.length >= MIN_TRUNCATED_LENGTH &&
    long.length - short.length <= MAX_TRUNCATED_LETTERS &&
    long.startsWith(short)
  );
}

/** "Caterer" and "catering". Too rough for a key, but safe where the pages agree too. */
function getRoot(term: string): string {
  return term.replace(/(?<=.{3})(ing|er|ion|ian|ese|e)$/, "");
}
