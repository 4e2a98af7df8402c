// Rules, and which URLs they cover.

import { normalizeUrl } from "../urls/normalize.ts";
import { getHost, getSite } from "../urls/site.ts";
import { compileWildcard, parseWildcardSubject } from "./wildcard.ts";

export const RULE_KINDS = ["site", "host", "page", "wildcard"] as const;
/**
 * A rule with no effect ignores. "allow" lists a site; "trust" also saves what seems private;
 * "public" saves a signed-in page if an anonymous request returns its text.
 */
export const RULE_EFFECTS = ["allow", "trust", "public"] as const;

export interface Rule {
  /** A site includes its subdomains, and a host does not. */
  kind: (typeof RULE_KINDS)[number];
  /** Normalized: `host[:port][/path]` without a scheme, or `//host[:port]` for a host. */
  pattern: string;
  effect?: (typeof RULE_EFFECTS)[number] | undefined;
}

/** The pattern is the primary key, so a host rule must differ from the site rule of the same name. */
const HOST_PREFIX = "//";

/** Page rules ignore case and a final slash: people do not type them exactly. */
function normalizeForMatching(url: string): string {
  return url.toLowerCase().replace(/\/(?=$|[?#])/, "");
}

/** Returns the function that finds the rule for a URL. Only wildcards are tried one by one. */
export function createRuleMatcher(rules: readonly Rule[]): (url: string) => Rule | undefined {
  if (rules.length === 0) return () => undefined;
  const exact = new Map(
    rules
      .filter(({ kind }) => kind !== "wildcard")
      .map((rule) => [`${rule.kind} ${normalizeForMatching(rule.pattern)}`, rule]),
  );
  const wildcards = rules
    .filter(({ kind }) => kind === "wildcard")
    .map((rule) => ({ rule, matches: compileWildcard(rule.pattern) }));

  return (url) => {
    const { origin, port, protocol } = new URL(url);
    const site = getSite(url);
    const withPort = (host: string): string[] => [
      host,
      `${host}:${port || (protocol === "https:" ? 443 : 80)}`,
    ];
    const parents = site.split(".").map((_, index, labels) => labels.slice(index).join("."));
    // A rule for a page covers it whatever follows the `#`.
    const paths = [normalizeUrl(url, "anchor"), normalizeUrl(url, "route")].map(({ key }) =>
      normalizeForMatching(key.slice(origin.length)),
    );
    const named = [
      ...parents.flatMap(withPort).map((host) => `site ${host}`),
      `host ${HOST_PREFIX}${getHost(url)}`,
      ...withPort(site).flatMap((host) => paths.map((path) => `page ${host}${path}`)),
    ]
      .map((pattern) => exact.get(pattern))
      .find(Boolean);
    if (named || wildcards.length === 0) return named;
    // The added dot lets `*.a.test` cover `a.test` itself.
    const subject = parseWildcardSubject([site, `.${site}`].flatMap(withPort), paths);
    return wildcards.find(({ matches }) => matches(subject))?.rule;
  };
}

export function createPageRule(url: string): Rule {
  const path = normalizeUrl(url).key.slice(new URL(url).origin.length);
  return { kind: "page", pattern: getHost(url) + path };
}

/** Takes a host as `getHost` returns it. */
export function createHostRule(host: string, effect?: Rule["effect"]): Rule {
  return { kind: "host", pattern: HOST_PREFIX + host, effect };
}

/** The rule that saves the site of `url`. Only "allow" extends to subdomains, as it overrides no filter. */
export function createAllowRule(url: string, effect: Rule["effect"]): Rule {
  return effect === "allow"
    ? { kind: "site", pattern: getSite(url), effect }
    : createHostRule(getHost(url), effect);
}

/** Widens a page rule to everything under that page, and to the page with more parameters. */
export function includeSubpages(rule: Rule): Rule {
  if (rule.kind !== "page") return rule;
  const { pattern } = rule;
  const widened = /^[^#]*\?[^#]*$/.test(pattern)
    ? `${pattern}&*`
    : `${pattern.replace(/\/$/, "")}/*`;
  return { ...rule, kind: "wildcard", pattern: widened };
}

export const formatPattern = (pattern: string): string => pattern.replace(/^\/\//, "");

/** The narrowest domain that holds every site the rule can cover; empty if it can cover any. */
export function getRuleDomain({ pattern }: Rule): string {
  const [host = ""] = formatPattern(pattern).toLowerCase().split("/");
  return host.replace(/^.*\*[^.]*\.?/, "").replace(/:\d+$/, "");
}
