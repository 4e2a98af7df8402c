// Whether a candidate stands by itself on its page, or is only a piece of something longer.

import type { AnnotatedText, Word } from "../text/annotate.ts";
import { type Candidate, continuesPhrase } from "./candidates.ts";

/**
 * Its uses below the title that no neighbor extends to a longer name or noun phrase. A noun that
 * leads several phrases, as in "oil prices" and "oil output", is a subject too.
 */
export function countUnnestedOccurrences(
  { positions, length }: Candidate,
  annotated: AnnotatedText,
): number {
  const { words, language } = annotated;
  const modified = new Set<string>();
  let count = 0;
  for (const position of positions) {
    const first = words[position] as Word;
    const last = words[position + length - 1] as Word;
    const [before, after] = [words[position - 1], words[position + length]];
    const hasBefore = continuesPhrase(first) && before?.form.role === "content";
    const hasAfter = continuesPhrase(after) && after.form.role === "content";
    // In German any noun has a capital, so "Stadt Dormagen" does not make a fragment of "Dormagen".
    const endsName = hasBefore && language.code !== "deu" && areOneName(before, first);
    const isCompounded = (hasBefore && isHyphen(first.gap)) || (hasAfter && isHyphen(after.gap));
    if (first.line === 0 || endsName || isCompounded) continue;
    if (hasAfter && areOneName(last, after)) continue;
    if (hasAfter && isModifierOf(last, after, annotated)) modified.add(after.term);
    else count++;
  }
  const isNoun = words[(positions[0] ?? 0) + length - 1]?.form.partOfSpeech === "noun";
  return count + (isNoun && modified.size > 1 ? modified.size : 0);
}

function isHyphen(gap: string): boolean {
  return gap === "-" || gap === "‐";
}

function areOneName(left: Word, right: Word): boolean {
  // A sentence may open with any word, but one that no list has is a name.
  const isTelling = !left.opensSentence || left.isInHeading || left.form.rarity === 1;
  return isTelling && left.form.isCapitalized && right.form.isCapitalized && right.gap === " ";
}

/** A name may stand before a noun and still be meant: "a Docker image". */
function isModifierOf(left: Word, right: Word, { language }: AnnotatedText): boolean {
  const isPlain = !left.form.isCapitalized || left.form.partOfSpeech === "adjective";
  return (
    language.code === "eng" && isPlain && right.gap === " " && right.form.partOfSpeech === "noun"
  );
}
