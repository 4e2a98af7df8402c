import robotsParser from "robots-parser";

export interface Robots {
  forbids(url: string): boolean;
  delayMs: number;
}

const AGENT = "Wordtide";

/** The parser makes other escapes alike, but not these, which sites write either way. */
const unescapeBrackets = (text: string): string => text.replace(/%5[bd]/gi, decodeURIComponent);

export function parseRobots(url: string, text: string): Robots {
  const robots = robotsParser(url, unescapeBrackets(text));
  return {
    forbids: (url) => robots.isAllowed(unescapeBrackets(url), AGENT) === false,
    delayMs: (robots.getCrawlDelay(AGENT) ?? 0) * 1000,
  };
}
