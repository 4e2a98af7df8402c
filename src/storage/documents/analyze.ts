// The slow part of saving a text. It is done before the transaction, for which readers wait.

import { selectKeyphrases } from "../../core/keyphrases/extract-keyphrases.ts";
import type { Keyphrase } from "../../core/keyphrases/rank.ts";
import { removeBoilerplate } from "../../core/templates/boilerplate.ts";
import { annotateText } from "../../core/text/annotate.ts";
import { countTerms, type TermCounts } from "../../core/text/term-counts.ts";
import type { StemmerGroup } from "../../core/text/terms.ts";
import { compress } from "../db/compression.ts";

export interface KeyphraseResult {
  phrases: Keyphrase[];
  family?: StemmerGroup | undefined;
  /** The blocks that were left out of choosing the phrases. */
  furniture?: number[] | undefined;
}

export interface AnalyzedDocument extends KeyphraseResult {
  compressed: Uint8Array;
  counts: TermCounts;
}

export function extractKeyphrases(
  title: string,
  text: string,
  boilerplateHashes: number[] = [],
): KeyphraseResult {
  const reading = annotateText(title, removeBoilerplate(text, boilerplateHashes));
  // A file's name says little about its subject.
  const phrases = text === "" && /\.\w{2,4}$/.test(title) ? [] : selectKeyphrases(reading);
  return { phrases, family: reading.language.family, furniture: boilerplateHashes };
}

export function analyzeDocument(
  title: string,
  text: string,
  subject: KeyphraseResult,
): AnalyzedDocument {
  return {
    ...subject,
    counts: countTerms(title, text, subject.family),
    compressed: compress(text),
  };
}
