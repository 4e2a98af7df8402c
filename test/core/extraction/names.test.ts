import { expect, test } from "vitest";
import { parseAuthorNames } from "../../../src/core/extraction/byline/names.ts";
import { parseDate } from "../../../src/core/extraction/byline/parse-date.ts";

test.each([
  "Ada Quill",
  "By Ada Quill",
  "BY ADA QUILL",
  "ada quill",
  "Written by: Dr. Ada Quill, PhD",
  "Ada Quill, Senior Editor",
  "Ada Quill Staff Writer",
  "Ada Quill, Leeds",
  "Ada Quill, Home and Garden Expert",
  "By Senior Reporter Ada Quill",
  "Von Ada Quill | 3. März 2026",
  "Posted by Ada Quill on March 3, 2026",
  "Alle Artikel von Ada Quill",
  "Ada Quill (she/her)",
  "Ada Quill RIVER TIMES",
])("%j is Ada Quill", (byline) => {
  expect(parseAuthorNames(byline)).toEqual(["Ada Quill"]);
});

test.each([
  ["Ada Quill and Bo van Reed", ["Ada Quill", "Bo van Reed"]],
  ["Ada Quill, MD, Bo Reed, and Cy O'Marsh", ["Ada Quill", "Bo Reed", "Cy O'Marsh"]],
  ["Ada Quill &amp; Bo Reed", ["Ada Quill", "Bo Reed"]],
  ["Ada Quill1; Bo Reed1,2", ["Ada Quill", "Bo Reed"]],
  ["Ada Das", ["Ada Das"]],
  ["quill77", ["quill77"]],
  ["作者：林小雨", ["林小雨"]],
])("%j are separate people", (byline, people) => {
  expect(parseAuthorNames(byline)).toEqual(people);
});

test.each([
  "admin",
  "Menü",
  "Die Brotpost",
  "Loaf Campaign”",
  "Home",
  "From Loafers",
  "By Staff",
  "The Loaf Team",
  "Editorial Desk",
  "Acme Inc",
  "Sponsored by Acme",
  "loaf.example",
  "https://a.test/ada",
  "Feb 11, 2026",
  "",
])("%j is nobody", (byline) => {
  expect(parseAuthorNames(byline)).toEqual([]);
});

test.each([
  "2026-03-14T23:30:00-08:00",
  "Published March 14th, 2026",
  "Sat, 14 Mar 2026 10:00",
  "14. März 2026",
  "le 14 mars 2026",
  "14 de marzo de 2026",
  "14.03.2026",
  "14/3/2026",
  "3/14/2026",
  "2026年3月14日",
])("%j is 14 March 2026", (text) => {
  expect(parseDate(text)).toBe("2026-03-14");
});

test.each(["03/04/2026", "2026-02-30", "1970-01-01", "March 2026", "12 octopuses 2026"])(
  "%j is no certain day",
  (text) => {
    expect(parseDate(text)).toBeUndefined();
  },
);
