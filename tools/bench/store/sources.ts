// The corpus texts that histories are made from, each split at the words that may vary.

import { extractKeyphrases } from "../../../src/storage/documents/analyze.ts";
import { readPack, type Split } from "../../corpus.ts";
import type { Source } from "./history.ts";

interface Text {
  split: Split;
  title: string | null;
  text: string;
}

/** Words of so few texts are names and jargon, of which real reading keeps bringing new ones. */
const MAX_TEXTS_OF_RARE_WORD = 2;
const MAX_TEXTS_OF_TOPIC_WORD = 14;

interface SourceCorpus {
  sources: Source[];
  /** The share of texts that have each word. */
  shares: Map<string, number>;
}

export async function readSourceCorpus(corpus: string): Promise<SourceCorpus> {
  const texts: { title: string; text: string }[] = [];
  for (const pack of ["pages", "keyphrases"])
    for await (const { title, text } of readPack<Text>(corpus, pack, "check"))
      texts.push({ title: title ?? "", text: text.replace(/\n+/g, "\n\n") });
  const getWords = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));
  const counts = new Map<string, number>();
  for (const { text } of texts)
    for (const word of getWords(text)) counts.set(word, (counts.get(word) ?? 0) + 1);

  const sources = texts.map(({ title, text }): Source => {
    const { phrases, family } = extractKeyphrases(title, text);
    const inPhrases = getWords(phrases.map(({ label }) => label).join(" "));
    const varies = (word: string): boolean =>
      (counts.get(word.toLowerCase()) ?? 0) <=
      (inPhrases.has(word.toLowerCase()) ? MAX_TEXTS_OF_TOPIC_WORD : MAX_TEXTS_OF_RARE_WORD);
    const split = (whole: string): string[] =>
      whole.replace(/\p{L}{4,}/gu, (word) => (varies(word) ? `\0${word}\0` : word)).split("\0");
    return {
      title: split(title),
      text: split(text),
      phrases: phrases.map(({ label, weight }) => ({ label: split(label), weight })),
      family,
    };
  });
  const ratios = new Map([...counts].map(([word, count]) => [word, count / texts.length]));
  return { sources, shares: ratios };
}
