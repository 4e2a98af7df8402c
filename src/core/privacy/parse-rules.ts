// Turns rules as people type or paste them into their clean form.

import { normalizeUrl } from "../urls/normalize.ts";
import { getSite } from "../urls/site.ts";
import { isTrackingParameter } from "../urls/tracking-params.ts";
import type { Rule } from "./rules.ts";

export const MAX_RULE_LENGTH = 2048;
export const MAX_RULE_BATCH_SIZE = 5000;

export interface RuleError {
  line: number;
  text: string;
  cause: string;
}

interface ParsedRules {
  rules: Rule[];
  problems: RuleError[];
}

/** Stands in for `*` while the URL parser reads a host, as browsers disagree about stars there. */
const STAR = "0wildcard0";

/** A separator followed by something like a host, as in `a.test/x,b.test/y`. */
const SECOND_URL =
  /\t|[\s,;|](https?:|[^\s.,;|/=&]+\.(?!(html?|pdf|php|aspx?|js|css)\b)[a-z]{2}[a-z.-]*(?![^/\s,;|]))/i;
/** Spaces belong to a path only inside a file name. Any other may start a remark. */
const FILE_NAME_WITH_SPACES = /^\S*[^\s/]( [^\s/?#-][^\s?#]*)+\.\w{2,5}$/;
/** Extensions that are not also top-level domains, as `.zip` and `.md` are. */
const FILE_TYPE_PATTERN =
  /^\*?\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|json|xml|epub|html?|php|aspx?|jsp|png|jpe?g|gif|svg|webp|mp[34]|log)$/i;

export function parseRules(input: string): ParsedRules {
  const rules = new Map<string, Rule>();
  const problems: RuleError[] = [];
  for (const [index, line] of input.split(/\r\n|[\r\n\u2028]/).entries()) {
    const text = stripListMarkup(line);
    if (text === "" || text.startsWith("#")) continue;
    const result =
      rules.size < MAX_RULE_BATCH_SIZE
        ? parseRule(text)
        : `is past the limit of ${MAX_RULE_BATCH_SIZE} rules at a time; add it next`;
    if (typeof result === "string") problems.push({ line: index + 1, text, cause: result });
    else rules.set(result.pattern, result);
  }
  return { rules: [...rules.values()], problems };
}

/** Lists come from spreadsheets, mail and notes, with their quotes, bullets and separators. */
export function stripListMarkup(line: string): string {
  return line
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .trim()
    .replace(/\s#.*/, "")
    .replace(/^([-*•]|\d+[.)])\s+/, "")
    .replace(/(?<![\s,;])[\s,;]+$/, "")
    .replace(/^["'“‘<](.*)["'”’>]$/, "$1")
    .trim();
}

/** Returns the rule, or why the text is not one. */
function parseRule(text: string): Rule | string {
  if (text.length > MAX_RULE_LENGTH) return `is longer than ${MAX_RULE_LENGTH} characters`;
  if (FILE_TYPE_PATTERN.test(text))
    return { kind: "wildcard", pattern: `*/*${text.toLowerCase().replace("*", "")}` };
  const [, scheme, authority = "", rest = ""] =
    /^(?:([a-z*][a-z\d+*-]*):\/\/)?([^/?#]*)(.*)$/i.exec(text) ?? [];
  if (scheme && !/^(https?\*?|\*)$/i.test(scheme)) {
    return "is not a web address; only http and https pages are saved";
  }
  if (/[\s,;]/.test(authority) || SECOND_URL.test(rest)) {
    return "has a space or separator in it; put one address on each line";
  }
  if (/\s/.test(rest) && !FILE_NAME_WITH_SPACES.test(rest))
    return "has a space in it; put # before a remark, or write a space in an address as %20";
  if (/^https?:?$/i.test(authority)) return "has a mistyped http:// or https://";
  if (!scheme && authority.includes("@")) return "looks like an email address, not a site";
  const ambiguity = findAmbiguity(authority, rest);
  if (ambiguity) return ambiguity;

  const includesSubdomains = /^\*?\./.test(authority);
  const bareAuthority = authority.replace(/^\*?\./, "").replace(/:\*$/, "");
  const url = `https://${bareAuthority.replaceAll("*", STAR)}${rest}`;
  if (bareAuthority === "" || !URL.canParse(url)) return "does not start with a site's name";
  const host = getSite(url).replaceAll(STAR, "*");
  if (!/^([\w*-]+(\.[\w*-]+)*|\[[\da-f:]+\])$/.test(host)) return "is not a valid site name";

  const { origin } = new URL(url);
  const port = /:(?!80$)\d+$/.exec(origin)?.[0] ?? "";
  // On a site's front page, dropping the fragment would widen the rule to the whole site.
  const path = normalizeUrl(url, /^\/?#./.test(rest) ? "route" : undefined).key.slice(
    origin.length,
  );
  const isWholeSite = /^\/\**$/.test(path);
  if (isWholeSite && /^[*.]+$/.test(host)) return "would ignore every page; use Pause for that";
  if (isWholeSite && !host.includes("*")) return { kind: "site", pattern: host + port };

  const pattern = (includesSubdomains ? "*." : "") + host + port + (isWholeSite ? "" : path);
  return { kind: pattern.includes("*") ? "wildcard" : "page", pattern };
}

/** Returns why a wildcard would not match what it appears to, if so. */
function findAmbiguity(authority: string, path: string): string | undefined {
  const word = /^\**([^*.:]+)\**$/.exec(authority)?.[1];
  if (word && authority.includes("*") && path === "")
    return `is ambiguous; write ${authority}.* for site names, or */*${word}* for the rest of an address`;
  if (/^www\.\*/i.test(authority))
    return `would also cover sites without “www.”, which rules ignore; write ${authority.slice(4)} if you mean that`;
  const ignoredParameter = /\?([^#]*)/
    .exec(path)?.[1]
    ?.split("&")
    .find((parameter) => parameter.includes("*") && isTrackingParameter(parameter, authority));
  return (
    ignoredParameter &&
    `cannot match: ${ignoredParameter} is removed from every address, as it tracks you or is a secret`
  );
}
