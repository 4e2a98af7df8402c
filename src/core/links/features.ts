// What a link says of whether it leads to an informative page on a topic.

import { decodeLeniently } from "../urls/display-url.ts";
import type { Link } from "./link.ts";
import { extractTerms, type TopicTerms } from "./topic.ts";

/** The page that a link stands on. */
export interface LinkSource {
  url: string;
  title: string;
  /** How often it mentions the topic, in how long a text. */
  mentions: number;
  length: number;
}

export const LINK_FEATURES = [
  "topicInText",
  "topicInAlt",
  "topicInAddress",
  "topicAround",
  "topicInAny",
  "relatedInText",
  "relatedInAddress",
  "relatedAround",
  "originMentions",
  "topicInOriginTitle",
  "isMain",
  "isNavigation",
  "textLength",
  "addressWords",
  "leadsToList",
  "isNeighbour",
] as const;

export type LinkFeatures = Record<(typeof LINK_FEATURES)[number], number>;

const LIST_URL =
  /\/(tags?|categor(y|ies)|archives?|authors?|page|labels?|(gen)?index)\b|\/\d{4}(\/\d\d?)?\/?$|[?&]page=/i;
/** A word that only begins like the topic's, as "threading" does like "thread". */
const STEM_MATCH_SCORE = 0.7;
const TYPICAL_TEXT_LENGTH = 5000;
const STEM_LENGTH = 6;

/** One for each page, as its links repeat their words. */
export function createLinkFeatureExtractor(
  topic: TopicTerms,
  origin: LinkSource,
): (link: Link) => LinkFeatures {
  const cache = new Map<string, [topic: number, related: number, length: number]>();
  const measure = (text: string): [topic: number, related: number, length: number] => {
    const measures = cache.get(text) ?? measureTopicPresence(extractTerms(text), topic);
    cache.set(text, measures);
    return measures;
  };
  const getDirectory = (url: string): string => url.slice(0, url.lastIndexOf("/"));
  const [topicInOriginTitle] = measure(origin.title);
  const density = origin.mentions * Math.min(1, TYPICAL_TEXT_LENGTH / (origin.length || 1));
  return ({ url, text, alt, around, place }) => {
    const path = url.slice(url.indexOf("/", 8));
    const [topicInText, relatedInText, textWords] = measure(text);
    const [topicInAlt] = measure(alt);
    const [topicInAddress, relatedInAddress, addressWords] = measure(
      decodeLeniently(path).replace(/[._-]/g, " "),
    );
    const [topicAround, relatedAround] = measure(around);
    return {
      topicInText,
      topicInAlt,
      topicInAddress,
      topicAround,
      topicInAny: Math.max(topicInText, topicInAlt, topicInAddress, topicAround),
      relatedInText,
      relatedInAddress,
      relatedAround,
      originMentions: Math.min(1, Math.log1p(density) / 4),
      topicInOriginTitle,
      isMain: Number(place === "main"),
      isNavigation: Number(place === "navigation"),
      textLength: Math.min(1, textWords / 8),
      addressWords: Math.min(1, addressWords / 10),
      leadsToList: Number(path === "/" || LIST_URL.test(path)),
      isNeighbour: Number(getDirectory(url) === getDirectory(origin.url)),
    };
  };
}

function measureTopicPresence(
  words: string[],
  { terms, related }: TopicTerms,
): [number, number, number] {
  const measurePresence = (term: string): number => {
    if (words.includes(term)) return 1;
    const stem = term.slice(0, STEM_LENGTH);
    return stem.length > 3 && words.some((word) => word.includes(stem)) ? STEM_MATCH_SCORE : 0;
  };
  const ratio = terms.reduce((sum, term) => sum + measurePresence(term), 0) / (terms.length || 1);
  const relatedCount = new Set(words.filter((word) => related.has(word))).size;
  // One word of two says far less than half of what both say.
  return [ratio ** 2, Math.min(1, relatedCount / 3), words.length];
}
