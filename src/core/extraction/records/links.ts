import { MAX_URL_LENGTH } from "../../document/limits.ts";
import { isWebUrl, normalizeUrl } from "../../urls/normalize.ts";

/** Where a link leads, trimmed like every stored URL. */
export function resolveLinkUrl(href: string | undefined, pageUrl: string): string | undefined {
  if (href === undefined || !URL.canParse(href, pageUrl)) return undefined;
  const url = new URL(href, pageUrl).href;
  return url.length <= MAX_URL_LENGTH && isWebUrl(url) ? normalizeUrl(url).address : undefined;
}
