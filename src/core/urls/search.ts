// URLs of search results.

const SEARCH_PARAMETER =
  /^(q|query|s|k|p|wd|text|term|search|search_?(query|term)|keywords?|_nkw)$/i;

export const SEARCH_PATH = /\/(search|suche|recherche|buscar|results)(\/|\.\w+)?$|\/search\//;

/** The words that a URL may be asking for. */
export function getSearchTerms({ search, searchParams }: URL): string | undefined {
  const parameters = search === "" ? [] : [...searchParams];
  return parameters.find(([name, value]) => SEARCH_PARAMETER.test(name) && /\D/.test(value))?.[1];
}

/** Where the title is all that is known of the page. */
export function isSearchUrl(url: URL, title: string): boolean {
  const asked = getSearchTerms(url)?.toLowerCase();
  return (
    asked !== undefined && (SEARCH_PATH.test(url.pathname) || title.toLowerCase().includes(asked))
  );
}
