// Is a revisited page the same document, or has its content been replaced?

import { computeMargin } from "../ml/linear-svm.ts";
import { splitBlocks } from "../text/blocks.ts";
import { countShared } from "../text/overlap.ts";
import { computeShingles } from "../text/shingles.ts";
import weights from "./change.weights.json" with { type: "json" };
import { computeSimilarities } from "./features.ts";
import { type ComparableRevision, isIndexPage, isThread } from "./revision.ts";

export type ChangeClass =
  /** The same document, perhaps edited, grown or restyled. */
  | "same"
  /** A teaser, a notice or the first screenful: nothing to save, and no sign of change. */
  | "lesser"
  /** Replaced, by too narrow a margin to act on. */
  | "doubtful"
  | "replaced";

/** The edge of the band that training tries to keep empty. */
const CLEAR_MARGIN = 1;
/** Even a rewritten document keeps more of its wording than this. */
const MIN_REWRITE_CONTAINMENT = 0.03;
/** A version this much shorter than the other is a notice or a placeholder. */
const MAX_STUB_RATIO = 0.25;
/** Below this share, a version has lost text. */
export const SHRINK_RATIO = 0.8;
/** About two sentences: too few to judge by, or to save from a version that has lost text. */
const MIN_SHINGLE_COUNT = 30;
/** A news brief is a lead and a few paragraphs; its full story is at least this much longer. */
const BRIEF = { minLeadLength: 60, maxBlockCount: 6, minGrowth: 1.5, maxTeaserRatio: 0.2 };

export function classifyChange(saved: ComparableRevision, seen: ComparableRevision): ChangeClass {
  const evident = classifyByRules(saved, seen);
  if (evident) return evident;
  const similarities = computeSimilarities(saved, seen);
  const margin = computeMargin(weights, similarities);
  if (margin <= 0) return "same";
  const isClear =
    margin >= CLEAR_MARGIN || (similarities.mainContainment ?? 1) < MIN_REWRITE_CONTAINMENT;
  return isClear ? "replaced" : "doubtful";
}

/** The cases that are not the model's to judge. */
export function classifyByRules(
  saved: ComparableRevision,
  seen: ComparableRevision,
): ChangeClass | undefined {
  const [before, after] = [computeShingles(saved.text), computeShingles(seen.text)];
  const addedCount = after.size - countShared(after, before);
  if (seen.isCut && !saved.isCut && after.size < before.size * 2) return "lesser";
  // A thread may show any stretch of its posts.
  if (
    isThread(saved) &&
    isThread(seen) &&
    (saved.title === seen.title || addedCount < after.size / 2)
  )
    return "same";
  if (isDevelopedBrief(saved, seen)) return "same";
  if (after.size < before.size * SHRINK_RATIO && addedCount < MIN_SHINGLE_COUNT) return "lesser";
  const areIndexes = isIndexPage(saved) && isIndexPage(seen);
  if (!areIndexes && after.size < before.size * MAX_STUB_RATIO && addedCount > after.size / 2)
    return "lesser";
  const wasStub = !areIndexes && before.size < after.size * MAX_STUB_RATIO;
  const isSketch = [saved, seen].some(({ fingerprint }) => fingerprint.sections.length === 0);
  const isTiny = Math.min(before.size, after.size) < MIN_SHINGLE_COUNT;
  return wasStub || isSketch || isTiny || saved.isCut !== seen.isCut ? "same" : undefined;
}

/** A brief keeps its headline and lead as it grows, though all the rest is rewritten and its kind is unreliable. */
function isDevelopedBrief(saved: ComparableRevision, seen: ComparableRevision): boolean {
  const findLead = ({ text, title }: ComparableRevision): string | undefined =>
    splitBlocks(text).find(
      (block) => block.length >= BRIEF.minLeadLength && !title.includes(block),
    );
  const lead = findLead(saved);
  return (
    saved.title === seen.title &&
    lead !== undefined &&
    lead === findLead(seen) &&
    splitBlocks(saved.text).length <= BRIEF.maxBlockCount &&
    seen.text.length >= saved.text.length * BRIEF.minGrowth &&
    [saved, seen].every(({ fingerprint }) => fingerprint.teaserShare <= BRIEF.maxTeaserRatio)
  );
}
