// A topic as links and fetched pages are held against it.

import { stemWord } from "../text/terms.ts";
import { splitCompound, tokenize } from "../text/tokens.ts";

/** How many of the words that are read with a topic go with it. */
export const RELATED_WORD_COUNT = 15;

export interface TopicTerms {
  terms: string[];
  /** The terms of what is read together with it. */
  related: Set<string>;
}

interface PageContent {
  title: string;
  text: string;
  kind: string;
  fingerprint: { teaserShare: number };
}

/** So often, a page is about a topic and does not just mention it. */
const ON_TOPIC_MENTIONS = 4;
const INFORMATIVE_LENGTH = 500;
const MAX_TEASER_RATIO = 0.6;

export function extractTerms(text: string): string[] {
  return tokenize(text).map(({ term }) => term);
}

export function createTopicTerms(label: string, relatedLabels: readonly string[]): TopicTerms {
  const terms = extractTerms(label);
  const related = relatedLabels
    .flatMap(extractTerms)
    .filter((term) => term.length > 2 && !terms.includes(term));
  return { terms, related: new Set(related) };
}

export function countMentions(text: string, { terms }: Pick<TopicTerms, "terms">): number {
  const words = tokenize(text).map(({ term, spelling }) => [
    term,
    ...splitCompound(spelling).map(stemWord),
  ]);
  return words.filter((_, start) =>
    terms.every((term, index) => words[start + index]?.includes(term)),
  ).length;
}

/** Whether it has something of its own to say, and is no list of other pages. */
export function isInformative({ text, kind, fingerprint }: PageContent): boolean {
  const isIndex =
    (kind === "listing" || kind === "collection") && fingerprint.teaserShare > MAX_TEASER_RATIO / 2;
  return (
    text.length >= INFORMATIVE_LENGTH && !isIndex && fingerprint.teaserShare <= MAX_TEASER_RATIO
  );
}

/** A mention in the title counts for three. */
export function isOnTopic(
  { title }: Pick<PageContent, "title">,
  mentions: number,
  topic: TopicTerms,
): boolean {
  return mentions + (countMentions(title, topic) > 0 ? 3 : 0) >= ON_TOPIC_MENTIONS;
}
