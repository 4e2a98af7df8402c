// What to do with a version that has been seen. docs/change.md has the same as a table.

import { computeContainment } from "../text/overlap.ts";
import { computeShingles } from "../text/shingles.ts";
import { type ChangeStats, computeChangeStats } from "./change-stats.ts";
import { classifyChange, SHRINK_RATIO } from "./classify-change.ts";
import { type ComparableRevision, isThread } from "./revision.ts";

export interface RevisionState {
  saved: ComparableRevision;
  /** The first version, once the page has dropped some of its text. */
  early: ComparableRevision | undefined;
  /** Whether this very visit gave the saved text, or showed it again. */
  isSameVisit: boolean;
  isDoubted: boolean;
  isIgnored: boolean;
  isAlwaysKept: boolean;
}

type UpdateDecision =
  | { action: "none" }
  | {
      action: "save";
      keepsOldText: boolean;
      early: ComparableRevision | undefined;
      isDoubted: boolean;
    }
  | { action: "ignore"; turnover: ChangeStats };

const PLACEHOLDER_LENGTH = 300;
/** Above this share of the saved text, a new version has dropped nothing to speak of. */
const MIN_INTACT_RATIO = 0.97;
/** Below this share, what it has dropped is too much to let go. */
const MIN_EDITED_RATIO = 0.5;

export function decideUpdate(seen: ComparableRevision, state: RevisionState): UpdateDecision {
  const { saved, early, isSameVisit, isDoubted, isIgnored, isAlwaysKept } = state;
  const [before, after] = [computeShingles(saved.text), computeShingles(seen.text)];
  const remaining = computeContainment(before, after);
  const isIntact = remaining >= MIN_INTACT_RATIO;
  // What arrives late is no change, and what the page scrolls away or swaps has still been read.
  if (isSameVisit) {
    if (seen.isCut && !saved.isCut && after.size < before.size) return { action: "none" };
    const isCompletion = saved.isCut && !seen.isCut && after.size > before.size;
    const keepsOldText = saved.text.length > PLACEHOLDER_LENGTH && !isCompletion;
    return { action: "save", keepsOldText, early, isDoubted };
  }

  const changeClass = classifyChange(saved, seen);
  if (changeClass === "lesser") return { action: "none" };
  const isReplaced =
    changeClass === "replaced" || (changeClass === "doubtful" && (isDoubted || isIgnored));
  const hasDrifted = (): boolean =>
    early !== undefined && !isIntact && classifyChange(early, seen) === "replaced";
  if (!isAlwaysKept && (isReplaced || hasDrifted()))
    return { action: "ignore", turnover: computeChangeStats(early ?? saved, seen) };

  const hasPosts = isThread(saved) || isThread(seen);
  const isPart = after.size < before.size * SHRINK_RATIO || remaining < MIN_EDITED_RATIO;
  return {
    action: "save",
    keepsOldText: hasPosts || isPart || isAlwaysKept || changeClass !== "same",
    early:
      hasPosts || isAlwaysKept
        ? undefined
        : (early ?? (isIntact || saved.isCut ? undefined : saved)),
    isDoubted: changeClass === "doubtful",
  };
}
