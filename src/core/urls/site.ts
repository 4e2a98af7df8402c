/** The host as people name it: without `www.` or a final dot. */
export function getSite(url: string): string {
  return new URL(url).hostname.replace(/^www\.(?=.+\..)|\.$/g, "");
}

/** The site with its port, if that is not the default: the scope of a sign-in. */
export function getHost(url: string): string {
  const { port } = new URL(url);
  return getSite(url) + (port && `:${port}`);
}

/** "wiki.a.test" as "test.a.wiki.": a site's path begins those of its subdomains. */
export function reverseHost(site: string): string {
  return `${site.split(".").reverse().join(".")}.`;
}

export function isWithinSite(host: string, site: string): boolean {
  return host === site || host.endsWith(`.${site}`);
}
