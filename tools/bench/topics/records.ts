// The labeled records, and the key by which a phrase is compared with a label.

import { stemmer } from "stemmer";
import { readPack, type Split } from "../../corpus.ts";

export interface LabeledText {
  id: string;
  split: Split;
  set: string;
  lang: string;
  title: string;
  text: string;
  keyphrases: string[];
}

export interface History {
  split: Split;
  size: number;
  interest: string;
  pages: string[];
  labels: string[];
}

export async function readAll<Row extends { split: Split }>(
  corpus: string,
  pack: string,
  split: Split,
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of readPack<Row>(corpus, pack, split)) rows.push(row);
  return rows;
}

/** The corpus defines this; it has nothing to do with the product's own keys. */
export function computeScoringKey(phrase: string, lang = "en"): string {
  const words = phrase
    .toLowerCase()
    .replace(/['’]s\b/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? [])
    .map((word) => (lang === "en" ? stemmer(word) : word.replace(/(?<=.{3})[sx]$/, "")))
    .join(" ");
}
