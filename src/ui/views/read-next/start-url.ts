import { stripListMarkup } from "../../../core/privacy/parse-rules.ts";
import { isWebUrl } from "../../../core/urls/normalize.ts";

/** A site or page as people type or paste it. */
export function parseStartUrl(typed: string): string {
  const text = stripListMarkup(typed).replace(/^site:\s*/i, "");
  const bare = text.replace(/^https?(:\/*|\/+)/i, "");
  const url = `${/^http[:/]/i.test(text) ? "http" : "https"}://${bare}`;
  if (/^[^/]*(\s|:\/)/.test(bare) || !isWebUrl(url) || !/\w\.\w|:/.test(new URL(url).hostname))
    throw new Error(`“${typed}” is not a site or a web address, such as wiki.example.`);
  return new URL(url).href;
}
