// A seeded reading history of any length. Any page can be made by itself, in Node or in a browser.

import type { Link } from "../../../src/core/links/link.ts";
import { hash32 } from "../../../src/core/ml/hash.ts";
import { applyLanguageStemmer, type StemmerGroup } from "../../../src/core/text/terms.ts";
import { computePhraseKey } from "../../../src/core/text/tokens.ts";
import { createSeededRandom, type Random } from "../../random.ts";
import type { SeedPage } from "../fill-store.ts";

/** Text in which every second piece is a word that may vary. */
type Pieces = string[];

export interface Source {
  title: Pieces;
  text: Pieces;
  phrases: { label: Pieces; weight: number }[];
  family: StemmerGroup | undefined;
}

export interface History {
  sources: Source[];
  /** How many pages have been read by `end`. */
  size: number;
  end: number;
  /** Whether pages have authors and links, which the peers would not store. */
  hasDetails?: boolean;
}

/** One page in a hundred is from here. */
export const BUSY_SITE = "forum.example";
/** 100,000 pages in ten years. */
const MS_PER_PAGE = 3_155_000;
const PAGES_PER_INTEREST = 3000;
const LINKS = 10;
const SITES = 20_000;

/** From 0 to `count` - 1, the nth about 1/n as often as the first. */
const sampleZipf = (random: Random, count: number): number =>
  Math.floor((count + 1) ** random()) - 1;

/** Half the time none. Its tail makes the vocabulary grow as the root of the text, as Heaps found. */
function sampleSuffix(random: Random): string {
  let ending = "";
  for (let rest = Math.floor(1 / (1 - random())) - 1; rest > 0; rest = Math.floor(rest / 12))
    ending += `${"aou"[rest % 3]}${"bkmv"[Math.floor(rest / 3) % 4]}`;
  return ending;
}

export function generatePage(
  { sources, size, end, hasDetails }: History,
  number: number,
): SeedPage {
  const random = createSeededRandom(hash32(`page ${number} of all`));
  // Half of all reading follows interests, which change over the years.
  const first = hash32(`${Math.floor(number / PAGES_PER_INTEREST)}`) >>> 22;
  const choice =
    random() < 0.5 ? Math.floor(random() * sources.length) : first + sampleZipf(random, 300);
  const { title, text, phrases, family } = sources[choice % sources.length] as Source;

  const endings = new Map<string, string>();
  const vary = (word: string): string => {
    const ending = endings.get(word.toLowerCase()) ?? sampleSuffix(random);
    endings.set(word.toLowerCase(), ending);
    return word + ending;
  };
  const join = (pieces: Pieces): string =>
    pieces.map((piece, index) => (index % 2 ? vary(piece) : piece)).join("");
  const varied = phrases.map(({ label: pieces, weight }) => {
    const label = join(pieces);
    return { key: applyLanguageStemmer(computePhraseKey(label), family), label, weight };
  });

  const visits = [end + (number - size) * MS_PER_PAGE];
  while (random() < 0.25) visits.push((visits.at(-1) as number) + MS_PER_PAGE * 2000 ** random());
  const site = number % 100 === 0 ? BUSY_SITE : `site${sampleZipf(random, SITES)}.example`;
  const links = varied.slice(0, LINKS).map(({ label }, index): Link => {
    return {
      url: `https://${site}/about/${number}-${index}`,
      text: label,
      alt: "",
      around: label,
      place: "main",
    };
  });
  return {
    ...(hasDetails && {
      links,
      authors: number % 2 ? [`Writer ${sampleZipf(random, SITES)}`] : [],
    }),
    url: `https://${site}/articles/${number}`,
    title: join(title),
    text: join(text),
    subject: {
      phrases: [
        ...new Map(varied.map((variedPhrase) => [variedPhrase.key, variedPhrase])).values(),
      ],
      family,
    },
    visits: visits.map(Math.round).filter((time, index) => index === 0 || time < end),
  };
}
