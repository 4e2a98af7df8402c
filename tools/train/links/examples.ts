// Links between the pages of a site, each with a topic. The label is what the target turns out to be.

import { join } from "node:path";
import { group, groupSort } from "d3-array";
import type { Capture } from "../../../src/core/document/capture-schema.ts";
import { createLinkFeatureExtractor, type LinkFeatures } from "../../../src/core/links/features.ts";
import {
  countMentions,
  createTopicTerms,
  isInformative,
  isOnTopic,
  RELATED_WORD_COUNT,
} from "../../../src/core/links/topic.ts";
import type { CaptureResult } from "../../../src/platform/capture/capture-page.ts";
import { extractKeyphrases } from "../../../src/storage/documents/analyze.ts";
import { mean } from "../../bench/table.ts";
import { readPack, type Split } from "../../corpus.ts";
import { probeOnce } from "../../harness/cache.ts";
import { createSeededRandom, shuffle } from "../../random.ts";

export interface LinkExample {
  site: string;
  values: LinkFeatures;
  isGood: boolean;
}

interface SitePage {
  site: string;
  split: Split;
  url: string;
  html: string;
}

const TOPICS_PER_SITE = 120;
const MAX_PAGE_RATIO = 0.15;
const LEADING_PHRASES = 5;
/** Of the links that lead to no good page, which are nearly all. */
const NEGATIVE_SAMPLE_RATIO = 0.1;
/** A site's menu would otherwise be most of the examples. */
const LINKS_PER_TARGET = 6;

export async function readLinkExamples(corpus: string, split: Split): Promise<LinkExample[]> {
  const pages: [string, Capture][] = [];
  const probed = probeOnce(
    `links-${split}`,
    join(import.meta.dirname, "links.inject.ts"),
    readPack<SitePage>(corpus, "sites", split),
    async ({ site, url, html }, probe) => [site, await probe<CaptureResult>(url, html)] as const,
  );
  for await (const [site, captured] of probed) if ("url" in captured) pages.push([site, captured]);
  return [...group(pages, ([site]) => site)].flatMap(([site, sitePages]) =>
    createExamples(
      site,
      sitePages.map(([, page]) => page),
    ),
  );
}

function createExamples(site: string, pages: Capture[]): LinkExample[] {
  const random = createSeededRandom(1);
  const bare = (url: string): string => url.replace(/^https?:\/\/(www\.)?|\/(index\.html)?$/g, "");
  const labels = new Map(
    pages.map((page) => [
      page,
      extractKeyphrases(page.title, page.text).phrases.map(({ label }) => label),
    ]),
  );
  const inbound = group(
    shuffle(
      pages.flatMap((from) => from.links.map((link) => ({ from, link }))),
      random,
    ),
    ({ link }) => bare(link.url),
  );
  const targets = pages.filter(({ url }) => inbound.has(bare(url)));
  const subjects = new Set(
    targets.filter(isInformative).flatMap((page) => labels.get(page)!.slice(0, LEADING_PHRASES)),
  );

  return shuffle([...subjects], random)
    .slice(0, TOPICS_PER_SITE)
    .flatMap((subject) => {
      const mentions = new Map(
        pages.map((page) => [page, countMentions(page.text, createTopicTerms(subject, []))]),
      );
      // What many pages are about is no topic to look for on that site.
      if (
        [...mentions.values()].filter((count) => count > 2).length >
        pages.length * MAX_PAGE_RATIO
      )
        return [];
      return targets.flatMap((target) => {
        // The user has not read the target, so its words cannot be among the related ones.
        const otherPages = pages.filter(
          (page) => page !== target && labels.get(page)!.includes(subject),
        );
        const related = groupSort(
          otherPages.flatMap((page) => labels.get(page)!),
          ({ length }) => -length,
          (label) => label,
        );
        const topic = createTopicTerms(subject, related.slice(0, RELATED_WORD_COUNT));
        const isGood = isInformative(target) && isOnTopic(target, mentions.get(target)!, topic);
        return inbound
          .get(bare(target.url))!
          .slice(0, LINKS_PER_TARGET)
          .filter(() => isGood || random() < NEGATIVE_SAMPLE_RATIO)
          .map(({ from, link }) => ({
            site,
            isGood,
            values: createLinkFeatureExtractor(topic, {
              ...from,
              mentions: mentions.get(from)!,
              length: from.text.length,
            })(link),
          }));
      });
    });
}

/** The chance that a good link scores above a bad one of its site, as the mean over sites. */
export function computeAuc(
  examples: LinkExample[],
  getScore: (example: LinkExample) => number,
): number {
  const areas = [...group(examples, ({ site }) => site).values()].map((linkExamples) => {
    const [good, bad] = [true, false].map((side) =>
      linkExamples.filter(({ isGood }) => isGood === side).map(getScore),
    );
    let wins = 0;
    for (const goodScore of good!)
      for (const other of bad!) wins += (Math.sign(goodScore - other) + 1) / 2;
    return wins / good!.length / bad!.length;
  });
  return mean(areas);
}
