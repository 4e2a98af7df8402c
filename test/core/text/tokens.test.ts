import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyLanguageStemmer,
  expandStemVariants,
  stemWord,
} from "../../../src/core/text/terms.ts";
import { computePhraseKey, MAX_WORD_LENGTH, tokenize } from "../../../src/core/text/tokens.ts";

const spellings = (text) => tokenize(text).map(({ spelling }) => spelling);

test.each([
  "C++",
  "C#",
  "Node.js",
  "ECONNRESET",
  "utf-8",
  "B-tree",
  ".NET",
  "U.S.",
  "3.14",
  "O'Brien",
  "max_wal_size",
  "don’t",
  "हिन्दी",
])("%s stays whole", (word) => {
  expect(spellings(`see (${word}), then`)).toEqual(["see", word, "then"]);
});

test.each([
  ["the otter's holt", ["the", "otter", "holt"]],
  ["l'agence", ["l", "agence"]],
  ["open-source", ["open", "source"]],
  ["It ended.Then it began.", ["It", "ended", "Then", "it", "began"]],
  [`a ${"x".repeat(MAX_WORD_LENGTH + 1)} b`, ["a", "b"]],
  ["用Python写", ["用", "Python", "写"]],
])("%s is split", (text, words) => {
  expect(spellings(text)).toEqual(words);
});

test.each([
  ["我们今天讨论气候变化", "气候"],
  ["東京で天気予報を見る", "天気"],
  ["ฉันชอบกาแฟมาก", "กาแฟ"],
])("%s holds %s", (text, word) => {
  expect(spellings(text)).toContain(word);
});

test.each([
  ["Otters", "otter"],
  ["batteries", "battery"],
  ["movies", "movie"],
  ["boxes", "box"],
  ["tomatoes", "tomato"],
  ["viruses", "virus"],
  ["loaves", "loaf"],
  ["EVs", "EV"],
  ["apis", "API"],
  ["Belém", "belem"],
  ["cafe\u0301", "café"],
  ["Straße", "STRASSE"],
  ["ＵＴＦ－８", "utf 8"],
  ["ﬁnance", "finance"],
  ["photo\u00adsynthesis", "photosynthesis"],
  ["nodejs", "Node.js"],
  ["e-mail", "email"],
])("%s matches %s", (one, other) => {
  expect(computePhraseKey(one)).toBe(computePhraseKey(other));
});

test.each([
  ["news", "new"],
  ["university", "universe"],
  ["training", "train"],
  ["corner", "corn"],
  ["C++", "C#"],
  ["3.14", "314"],
])("%s is not %s", (one, other) => {
  expect(expandStemVariants(stemWord(one))).not.toContain(stemWord(other));
});

test.each([
  ["germanic", "Häuser", "Haus"],
  ["germanic", "Katzen", "Katze"],
  ["germanic", "Kindern", "Kind"],
  ["germanic", "Computern", "Computer"],
  ["germanic", "Lehrerinnen", "Lehrerin"],
  ["romance", "chevaux", "cheval"],
  ["romance", "châteaux", "château"],
  ["romance", "ciudades", "ciudad"],
  ["romance", "elecciones", "elección"],
  ["slavic", "книгами", "книга"],
])("on %s pages %s is a form of %s", (family, one, other) => {
  expect(applyLanguageStemmer(stemWord(one), family)).toBe(
    applyLanguageStemmer(stemWord(other), family),
  );
});

test("tokens are slices of the text, in order, and their terms hold no space or mark", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(" ", ".", "-", "'s", "#", "気候", "a"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      let position = 0;
      for (const { spelling, term, start, end } of tokenize(text)) {
        expect(start).toBeGreaterThanOrEqual(position);
        expect(text.slice(start, end)).toBe(spelling);
        expect(term).toMatch(/^[^\s#~][^\s~]*$/);
        position = end;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
