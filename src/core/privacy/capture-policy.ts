// May this page be kept, and if not, why.

import { isWebUrl } from "../urls/normalize.ts";
import { DEFAULT_RULES } from "./default-rules.ts";
import { createRuleMatcher, type Rule } from "./rules.ts";
import { isFormSensitivity, type Sensitivity } from "./sensitivity.ts";

export type Denial =
  | { reason: "not-web" | "paused" | "not-allowed" | Sensitivity }
  | { reason: "rule" | "default-rule"; pattern: string };

export interface Policy {
  pausedUntil: number;
  /** Whether a page needs a rule that allows it. */
  onlyAllowed: boolean;
  rules: readonly Rule[];
  /** The patterns of the default rules that the user has switched off. */
  droppedDefaults: readonly string[];
  /** Applies the "public" rule effect to every host. */
  checksSignedInPages: boolean;
}

export const DEFAULT_POLICY: Policy = {
  pausedUntil: 0,
  onlyAllowed: false,
  rules: [],
  droppedDefaults: [],
  checksSignedInPages: false,
};

/** The end of a pause that lasts until the user resumes. */
export const FOREVER = Number.MAX_SAFE_INTEGER;

export const isPaused = ({ pausedUntil }: Pick<Policy, "pausedUntil">): boolean =>
  Date.now() < pausedUntil;

export function checkCapturePolicy(
  url: string,
  policy: Policy,
  signs?: Sensitivity,
): Denial | undefined {
  return createPolicyChecker(policy)(url, signs);
}

/** For many URLs, as it sorts the rules only once. */
export function createPolicyChecker(
  policy: Policy,
): (url: string, signs?: Sensitivity) => Denial | undefined {
  const findExclusion = createExclusionChecker(policy);
  const findTrusting = createRuleMatcher(policy.rules.filter(({ effect }) => effect === "trust"));
  const findAllowing = createRuleMatcher(policy.rules.filter(({ effect }) => effect !== undefined));
  return (url, signs) => {
    if (!isWebUrl(url)) return { reason: "not-web" };
    const excluded = findExclusion(url);
    if (excluded) return excluded;
    if (isPaused(policy)) return { reason: "paused" };
    const isAllowed = !policy.onlyAllowed || findAllowing(url) !== undefined;
    // A site that is not allowed must not raise a question about its signed-in pages.
    if (signs === "signed-in" && !isAllowed) return { reason: "not-allowed" };
    if (signs && (isFormSensitivity(signs) || !findTrusting(url))) return { reason: signs };
    return isAllowed ? undefined : { reason: "not-allowed" };
  };
}

/** For an import or a fetch. A pause is about what the user browses, and they have asked for these. */
export function createUnpausedPolicyChecker(policy: Policy): (url: string) => Denial | undefined {
  return createPolicyChecker({ ...policy, pausedUntil: 0 });
}

/** Returns whether the user has agreed to an anonymous request for a signed-in page at `url`. */
export function createAnonymousCheckFilter(policy: Policy): (url: string) => boolean {
  const findRule = createRuleMatcher(policy.rules.filter(({ effect }) => effect === "public"));
  return (url) => policy.checksSignedInPages || findRule(url) !== undefined;
}

/** The user's own ignore rules come first, then "save anyway", then the default list. */
export function createExclusionChecker({
  rules,
  droppedDefaults,
}: Policy): (url: string) => Denial | undefined {
  const findIgnoring = createRuleMatcher(rules.filter(({ effect }) => effect === undefined));
  const findTrusting = createRuleMatcher(rules.filter(({ effect }) => effect === "trust"));
  const findDefault = createRuleMatcher(
    DEFAULT_RULES.filter(({ pattern }) => !droppedDefaults.includes(pattern)),
  );
  return (url) => {
    const rule = findIgnoring(url);
    if (rule) return { reason: "rule", pattern: rule.pattern };
    const shipped = findDefault(url);
    if (!shipped || findTrusting(url)) return undefined;
    return { reason: "default-rule", pattern: shipped.pattern };
  };
}
