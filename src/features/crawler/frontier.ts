// The links that wait to be followed, and which of them comes next.

import { greatest } from "d3-array";
import type { Link } from "../../core/links/link.ts";
import type { LinkScore } from "../../core/links/score.ts";
import { compileAlternation } from "../../core/text/any-of.ts";
import { normalizeUrl } from "../../core/urls/normalize.ts";
import { getUrlPattern, UrlPatternStats } from "./url-pattern-stats.ts";

export interface FrontierEntry {
  url: string;
  /** Links from the start. */
  depth: number;
}

interface QueuedEntry extends FrontierEntry {
  kind: string;
  /** That of its best link. */
  score: number;
  /** The different words by which links that speak of the topic name it. */
  votes: Set<string>;
  isGuide: boolean;
}

/** Such a page is on no topic, but may name every page that is. */
const HUB_PAGE = compileAlternation(
  "^((complete |full |table of )*contents|(general |full )?index|site ?map)\\b",
  "^(archives?|all (posts|articles|pages|topics)|tags|categories|topics)\\b",
  "^(inhalt(sverzeichnis)?|sommaire|índice)\\b",
);
const HUB_PAGE_SCORE = 0.6;
const YIELD_WEIGHT = 1.5;
const INLINK_WEIGHT = 0.5;
const DEPTH_COST = 0.05;
const MAX_HUB_PAGES = 3;

export class Frontier {
  private readonly shouldInclude: (url: string) => boolean;
  readonly sense = new UrlPatternStats();
  private readonly waiting = new Map<string, QueuedEntry>();
  private readonly taken = new Set<string>();
  private guidesTaken = 0;

  /** `shouldInclude` is asked only once for a URL. */
  constructor(shouldInclude: (url: string) => boolean) {
    this.shouldInclude = shouldInclude;
  }

  add(
    { url, text, around }: Pick<Link, "url" | "text" | "around">,
    depth: number,
    { score, namesTopic }: LinkScore,
  ): void {
    const { key } = normalizeUrl(url, "anchor");
    if (this.taken.has(key)) return;
    const existing = this.waiting.get(key);
    if (!existing && !this.shouldInclude(url)) {
      this.taken.add(key);
      return;
    }
    const entry = existing ?? {
      url,
      depth,
      score,
      kind: getUrlPattern(url),
      votes: new Set<string>(),
      isGuide: false,
    };
    entry.depth = Math.min(entry.depth, depth);
    entry.score = Math.max(entry.score, score);
    entry.isGuide ||= HUB_PAGE.test(text);
    if (namesTopic) entry.votes.add(text + around);
    this.waiting.set(key, entry);
  }

  /** Returns whether the URL is new. */
  claim(url: string): boolean {
    const { key } = normalizeUrl(url, "anchor");
    this.waiting.delete(key);
    return !this.taken.has(key) && this.taken.add(key).has(key);
  }

  take(): FrontierEntry | undefined {
    const promises = new Map<string, number>();
    const getWeight = ({ kind, score, votes, isGuide, depth }: QueuedEntry): number => {
      const expectedYield = promises.get(kind) ?? this.sense.getExpectedYield(kind);
      promises.set(kind, expectedYield);
      const entryPriority =
        score + INLINK_WEIGHT * Math.log1p(votes.size) + YIELD_WEIGHT * (expectedYield - 1);
      return (
        Math.max(
          entryPriority,
          isGuide && this.guidesTaken < MAX_HUB_PAGES ? HUB_PAGE_SCORE : -Infinity,
        ) -
        DEPTH_COST * depth
      );
    };
    const best = greatest(this.waiting.values(), getWeight);
    if (!best) return undefined;
    if (best.isGuide) this.guidesTaken++;
    this.claim(best.url);
    return best;
  }
}
