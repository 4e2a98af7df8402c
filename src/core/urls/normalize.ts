// Decides which URLs are the same page.

import { isTrackingParameter } from "./tracking-params.ts";

export interface PageIdentity {
  /** The trimmed URL: equal for every URL of one page. */
  key: string;
  /** Reopens the page: trimmed too, but with its escapes and parameter order as visited. */
  address: string;
}

/** What the part after `#` does: scroll within the page, or select what it shows. */
type FragmentRole = "anchor" | "route";

const PATH_SESSION = /;(jsessionid|phpsessid)=[^/;]*|\/\(S\([a-z\d]{24}\)\)/gi;

export function isWebUrl(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}

export function normalizeUrl(url: string, role?: FragmentRole): PageIdentity {
  const { origin, hostname, pathname, search, hash } = new URL(url);
  const path = pathname.replace(PATH_SESSION, "") || "/";
  // Split by hand: URLSearchParams would re-escape, and some servers need the original spelling.
  const parameters = removeTrackingParameters(search.slice(1), hostname);
  const fragment = trimFragment(hash, hostname);
  const route = (role ?? guessRole(fragment)) === "route" ? fragment : "";
  const sorted = parameters.map(normalizeEscapes).toSorted(compareByName);
  return {
    key: origin + normalizeEscapes(path) + joinParameters("?", sorted) + normalizeEscapes(route),
    address: origin + path + joinParameters("?", parameters) + route,
  };
}

/** The pages that a URL may mean: without its fragment, and with it. */
export function getUrlKeys(url: string): string[] {
  return [...new Set([normalizeUrl(url, "anchor").key, normalizeUrl(url, "route").key])];
}

function guessRole(fragment: string): FragmentRole {
  return /^#!.|[/=]./.test(fragment) && fragment !== "#!/" ? "route" : "anchor";
}

function trimFragment(hash: string, host: string): string {
  const [fragment = ""] = hash.slice(1).split(":~:");
  const queryStart = fragment.indexOf("?");
  if (queryStart < 0) return joinParameters("#", removeTrackingParameters(fragment, host));
  const query = joinParameters("?", removeTrackingParameters(fragment.slice(queryStart + 1), host));
  return `#${fragment.slice(0, queryStart)}${query}`;
}

function removeTrackingParameters(query: string, host: string): string[] {
  return query.split("&").filter((part) => part !== "" && !isTrackingParameter(part, host));
}

function joinParameters(mark: string, parameters: string[]): string {
  return parameters.length > 0 ? mark + parameters.join("&") : "";
}

/** Values of a repeated name keep their order, which can carry meaning. */
function compareByName(a: string, b: string): number {
  const [first = "", second = ""] = [a, b].map((parameter) => parameter.split("=", 1)[0]);
  return Number(first > second) - Number(first < second);
}

/** RFC 3986, 6.2.2: only unreserved characters mean the same escaped and unescaped. */
function normalizeEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}
