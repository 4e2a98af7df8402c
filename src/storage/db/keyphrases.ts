// A page's key phrases as one string: as objects they would take more room than its whole index.

import type { Keyphrase } from "../../core/keyphrases/rank.ts";
import type { Page } from "./schema.ts";

/** One a line: weight, label, and the key unless it is the label in lower case. */
export function packPhrases(phrases: readonly Keyphrase[]): string {
  const createLine = ({ key, label, weight }: Keyphrase): string =>
    `${weight}\t${label}${key === label.toLowerCase() ? "" : `\t${key}`}`;
  return phrases.map(createLine).join("\n");
}

/** Best first. */
export function unpackPhrases({ phrases }: Pick<Page, "phrases">): Keyphrase[] {
  if (phrases === "") return [];
  return phrases.split("\n").map((line) => {
    const [weight, label = "", key = label.toLowerCase()] = line.split("\t");
    return { key, label, weight: Number(weight) };
  });
}
