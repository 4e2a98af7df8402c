import type { Rule } from "./rules.ts";

const EFFECT_DESCRIPTIONS = {
  allow: "",
  trust: " · saved even where it looks private, or you are signed in",
  public: " · while you are signed in, only its public pages are saved",
};

/** What the rule covers, in words for the user. */
export function describeRule(rule: Rule): string {
  return describeScope(rule) + (rule.effect ? EFFECT_DESCRIPTIONS[rule.effect] : "");
}

function describeScope({ kind, pattern }: Rule): string {
  if (kind === "host") return "This host only, without its subdomains";
  if (kind === "page") return "This page only";
  if (kind === "site") {
    return /[.:]/.test(pattern)
      ? "The whole site, with its subdomains"
      : `A host named ${pattern}, and every site whose name ends in .${pattern}`;
  }
  if (/^[^*]+\/\*$/.test(pattern)) return "This page and everything under it";
  if (/^[^*]+&\*$/.test(pattern)) return "This page, also with more parameters";
  const extension = /^\*\/\*(\.\w+)$/.exec(pattern)?.[1];
  if (extension) return `Every file whose name ends in ${extension}`;
  return pattern.includes("/") ? "Every address that fits" : "Every site whose name fits";
}
