// Matches wildcard patterns against URLs.

/** The equivalent spellings of one URL's parts, in lower case. */
interface WildcardSubject {
  hosts: string[];
  /** With and without the query, the fragment and a final slash. */
  paths: string[];
  /** Each as `name=value`. */
  parameters: string[];
}

/** `fullPaths` include the query and have no final slash. */
export function parseWildcardSubject(hosts: string[], fullPaths: string[]): WildcardSubject {
  const [, path = "", query] = /^([^?#]*)(?:\?([^#]*))?/.exec(fullPaths[0] ?? "") ?? [];
  // The added slashes let `/docs/*` cover `/docs` itself, and `/#/inbox/*` cover `/#/inbox`.
  const paths = [path, ...fullPaths].flatMap((fullPath) => {
    const withSlash = fullPath.replace(/(?=[?#]|$)/, "/");
    return fullPath.includes("#")
      ? [fullPath, withSlash, `${fullPath}/`, `${withSlash}/`]
      : [fullPath, withSlash];
  });
  return { hosts, paths, parameters: query?.split("&") ?? [] };
}

/** Each parameter of the pattern must match one of the URL, which may have more, in any order. */
export function compileWildcard(pattern: string): (subject: WildcardSubject) => boolean {
  const [, host = "", fullPath = "*"] = /^([^/]*)(\/.*)?$/.exec(pattern.toLowerCase()) ?? [];
  const [, path = "", query] = /^([^?#]*)\?([^#]*)$/.exec(fullPath) ?? [];
  const hostGlob = compileGlob(host);
  const fullPathGlob = compileGlob(fullPath);
  const pathGlob = compileGlob(path);
  const parameterGlobs = query?.split("&").map(compileGlob);
  return ({ hosts, paths, parameters }) =>
    hosts.some(hostGlob) &&
    (paths.some(fullPathGlob) ||
      (parameterGlobs !== undefined &&
        paths.some(pathGlob) &&
        parameterGlobs.every((glob) => parameters.some(glob))));
}

/** One forward scan, where a regular expression could backtrack on a pattern with many stars. */
function compileGlob(pattern: string): (text: string) => boolean {
  const [prefix = "", ...infixes] = pattern.split("*");
  const suffix = infixes.pop();
  return (text) => {
    if (suffix === undefined) return text === prefix;
    if (!text.startsWith(prefix)) return false;
    let position = prefix.length;
    for (const infix of infixes) {
      const index = text.indexOf(infix, position);
      if (index < 0) return false;
      position = index + infix.length;
    }
    return text.length - suffix.length >= position && text.endsWith(suffix);
  };
}
