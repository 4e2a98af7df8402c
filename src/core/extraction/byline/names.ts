// Reads the people out of a byline.

import { MAX_NAME_LENGTH } from "../../document/limits.ts";
import { hasCase, isDigit, isLower, isUpper } from "../../text/char-class.ts";
import {
  ARTICLES,
  ENDINGS,
  HONORIFICS,
  JOBS,
  JOINERS,
  NOT_A_PERSON,
  PARTICLES,
  QUALIFICATIONS,
} from "./byline-words.ts";
import { parseMonthName } from "./parse-date.ts";

const END_OF_NAMES = /\n| [-–—/] |[|•·(<[]/;
const NICKNAME = / \(\w+\)(?= [A-Z])/;
const SEPARATOR = /(?<= [^ ]{0,30}[a-z])\d[\d,]*(?=\s*;|,\s|$)|[,;、，]|&(?:amp;)?|^.{1,2}：/g;
/** Punctuation that no name has. */
const NOT_IN_NAMES = /[!-&(-,/:-@[-^`{-~“”„«»]/;

const normalizeWord = (word: string): string => word.toLowerCase().replace(/[.:]$/, "");

/** Each person once, in a spelling that does not depend on how the site sets its bylines. */
export function parseAuthorNames(byline: string): string[] {
  const [line = ""] = byline.slice(0, 300).replace(NICKNAME, "").trim().split(END_OF_NAMES, 1);
  if (line.startsWith(",") || line.startsWith("Sponsored")) return [];
  const words = line.replace(SEPARATOR, " , ").trim().split(/\s+/);
  const people: string[] = [];
  for (const group of splitNameGroups(words.slice(countLeadInWords(words)))) {
    if (people.length > 0 && group.length === 1 && isQualification(group[0] ?? "")) continue;
    const hasJob = group.some((word) => JOBS.has(normalizeWord(word)));
    const name = parsePersonName(stripInitialism(hasJob ? stripJobTitle(group) : group));
    // After a name comes its owner's job, employer or town, unless it is another name like it.
    const isAside =
      people.length > 0 && (hasJob || (people[0]?.includes(" ") && group.length === 1));
    if (!name || isAside) break;
    if (!people.includes(name)) people.push(name);
  }
  return people;
}

/** "Written by", "Von", "Author:". */
function countLeadInWords(words: string[]): number {
  const isLeadIn = (word: string, index: number): boolean =>
    normalizeWord(word) === "by" ||
    (word === "von" && /^(Artikel|Beitr)/.test(words[index - 1] ?? "")) ||
    (index < 2 && word.endsWith(":")) ||
    (index === 0 && /^(von|par|por|door|authors?)$/.test(normalizeWord(word)));
  return words.slice(0, 5).findIndex(isLeadIn) + 1;
}

/** Runs of words between commas and "and", up to where the names end. */
function splitNameGroups(words: string[]): string[][] {
  const groups: string[][] = [[]];
  for (const [index, word] of words.entries()) {
    const isDate =
      isDigit(word.charAt(0)) ||
      (isDigit(words[index + 1]?.charAt(0) ?? "") && parseMonthName(normalizeWord(word)) > 0);
    if (isDate || (index > 0 && ENDINGS.has(normalizeWord(word)) && word !== "Le")) break;
    if (JOINERS.has(word) || word === "AND") groups.push([]);
    else if (!HONORIFICS.has(normalizeWord(word)) || word === "MS") groups.at(-1)?.push(word);
  }
  return groups.filter((group) => group.length > 0);
}

function isQualification(word: string): boolean {
  return QUALIFICATIONS.has(normalizeWord(word)) || (word.length <= 7 && isUpper(word));
}

/** A job title can stand before a full name or after it. */
function stripJobTitle(words: string[]): string[] {
  const isJob = (word: string): boolean => JOBS.has(normalizeWord(word));
  const first = words.findIndex(isJob);
  const name = first > 0 ? words.slice(0, first) : words.slice(words.findLastIndex(isJob) + 1);
  return name.length > 1 ? name : [];
}

/** Capitals after a full name in mixed case are a qualification or an employer. */
function stripInitialism(words: string[]): string[] {
  const isInitialism = (word: string): boolean =>
    word.length > 2 && isUpper(word) && !word.includes(".") && word !== "III";
  const first = words.findIndex(isInitialism);
  return first > 1 && words.slice(first).every(isInitialism) ? words.slice(0, first) : words;
}

export function isNonNameWord(word: string): boolean {
  return NOT_A_PERSON.has(normalizeWord(word)) || normalizeWord(word).startsWith("admin");
}

function parsePersonName(words: string[]): string | undefined {
  const name = words.join(" ").replace(/(?<=[a-z]{3})\.$/, "");
  const startsWithLetter = hasCase(name.charAt(0)) || name.charCodeAt(0) > 0x590;
  if (name.length < 2 || name.length > MAX_NAME_LENGTH || words.length > 5 || !startsWithLetter)
    return undefined;
  if (NOT_IN_NAMES.test(name) || name.split(/[ _-]/).some(isNonNameWord)) return undefined;
  if (ARTICLES.has(normalizeWord(words[0] ?? ""))) return undefined;
  // A lower-case handle is the person's own spelling, but a domain is nobody's.
  if (words.length === 1)
    return name.includes(".") ? undefined : isUpper(name) ? toTitleCase(name) : name;
  if (/\d/.test(name)) return undefined;
  if (isUpper(name) || (isLower(name) && words.length === 2)) return toTitleCase(name);
  return words.every((word) => !isLower(word) || PARTICLES.has(word)) ? name : undefined;
}

function toTitleCase(name: string): string {
  return name.toLowerCase().replace(/(?<=^|[ .'’-])./g, (letter) => letter.toUpperCase());
}

/** Endings of nouns that label a section, and hardly ever of a name. */
const NOUN_ENDING = /(ing|tions?|ment|ness|ics|ity|ies|ogy|ance|ure|ive|ical|ional)( |$)/;

/** For names that nothing marks as such, and that could as well be a category or a brand. */
export function isShapedLikeFullName(name: string): boolean {
  const words = name.split(" ");
  if (/-[a-z]+-/.test(name)) return false;
  const isCapitalized = (word = ""): boolean => isUpper(word.charAt(0)) && isLower(word.slice(-1));
  return (
    words.length > 1 &&
    words.length < 4 &&
    isCapitalized(words[0]) &&
    isCapitalized(words.at(-1)) &&
    !NOUN_ENDING.test(name)
  );
}
