// URLs whose site has no way to make them private. A private variant has another path or host.

import { getSite } from "../../urls/site.ts";

const WIKIMEDIA_HOST =
  /^[a-z-]{2,12}(\.m)?\.(wikipedia|wiktionary|wikibooks|wikiquote|wikisource|wikivoyage)\.org$/;
/** Wikimedia's closed wikis for committees, such as `arbcom-en.wikipedia.org`. */
const CLOSED_WIKI_HOST = /^(arbcom|sysop|wg)[-_.]/;
const STACK_EXCHANGE_HOST =
  /^((\w\w\.|meta\.)?stackoverflow\.com|serverfault\.com|superuser\.com|askubuntu\.com|mathoverflow\.net|[\w.]+\.stackexchange\.com)$/;

const PUBLIC_URL_PATTERNS: [host: RegExp, path: RegExp][] = [
  // A namespace prefix, as in `Special:Watchlist` in any language, has no underscore after its colon.
  [WIKIMEDIA_HOST, /^\/wiki\/(?![^/]*(:|%3A)[^_])./i],
  [STACK_EXCHANGE_HOST, /^\/questions\/\d+(\/|$)/],
  [/^news\.ycombinator\.com$/, /^\/item$/],
  [/^arxiv\.org$/, /^\/(abs|html|pdf)\/./],
  [/^pubmed\.ncbi\.nlm\.nih\.gov$/, /^\/\d+\/?$/],
  [/^developer\.mozilla\.org$/, /^\/[\w-]+\/docs\//],
];

export function isPublicByConstruction(url: string): boolean {
  const site = getSite(url);
  const { pathname } = new URL(url);
  return (
    !CLOSED_WIKI_HOST.test(site) &&
    PUBLIC_URL_PATTERNS.some(([host, path]) => host.test(site) && path.test(pathname))
  );
}
