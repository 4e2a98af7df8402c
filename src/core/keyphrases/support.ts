// Whether a page dwells on a phrase. Headlines are full of chance phrases, and the network likes a
// well-known subject even where it is named in passing.

import type { AnnotatedText, Word } from "../text/annotate.ts";
import type { Candidate } from "./candidates.ts";

/** A longer page must repeat a phrase more, up to a limit. */
const WORDS_PER_OCCURRENCE = 200;
const MAX_REQUIRED_OCCURRENCES = 6;
/** Half as many will do for what the title names, or for several words: those seldom meet twice. */
const TITLE_COUNT_MULTIPLIER = 2;
const UNSUPPORTED_WEIGHT = 0.06;
const SPEAKER_WEIGHT = 0.3;
const MIN_QUOTED_RATIO = 0.25;
const SPEECH = /^(said|says|told|explains|explained|adds|added|sagt|sagte|erklart|betont)$/;

export function computeSupportWeight(
  candidate: Candidate,
  wholeUses: number,
  annotated: AnnotatedText,
): number {
  const { words } = annotated;
  const isInTitle = words[candidate.positions[0] ?? 0]?.line === 0;
  const asked = Math.min(MAX_REQUIRED_OCCURRENCES, 1 + words.length / WORDS_PER_OCCURRENCE);
  const uses = isInTitle || candidate.length > 1 ? wholeUses * TITLE_COUNT_MULTIPLIER : wholeUses;
  const ratio = Math.max(UNSUPPORTED_WEIGHT, Math.min(1, uses / asked));
  return !isInTitle && isSpeaker(candidate, words) ? ratio * SPEAKER_WEIGHT : ratio;
}

/** Someone who is quoted, mostly by surname, is a source and not a subject. */
function isSpeaker({ positions, length }: Candidate, words: Word[]): boolean {
  const { form } = words[(positions[0] ?? 0) + length - 1] as Word;
  if (!form.isCapitalized || form.isUpperCase) return false;
  const speaks = (position: number): boolean => SPEECH.test(words[position]?.form.folded ?? "");
  const quoted = words.filter(
    (word, position) => word.form === form && (speaks(position + 1) || speaks(position - 1)),
  );
  return quoted.length >= positions.length * MIN_QUOTED_RATIO;
}
