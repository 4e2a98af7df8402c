// Groups the words of a cloud that are read together.

import { rollup, sum } from "d3-array";
import { UndirectedGraph } from "graphology";
import louvain from "graphology-communities-louvain";
import { computeLogLikelihoodRatio, G2_CRITICAL_P01, sharedCount } from "./log-likelihood.ts";

interface Word {
  key: string;
  pages: ReadonlySet<number>;
}

interface Cluster {
  words: Word[];
  pages: Set<number>;
}

const MIN_SHARED_PAGES = 2;
const MIN_THEME_WORDS = 2;
const MAX_THEMES = 7;

/** By key, a number that words which are read together share. */
export function clusterTopics(words: readonly Word[], pageCount: number): Map<string, number> {
  const groups = mergeSmallClusters(detectCommunities(words, pageCount), pageCount);
  return new Map(groups.flatMap((group, number) => group.words.map(({ key }) => [key, number])));
}

/**
 * Takes the group of each word shown, best word first. Gives its theme, numbered from the best
 * word's, or undefined for one that belongs to none.
 */
export function numberThemes(groups: readonly number[]): (number | undefined)[] {
  const sizes = rollup(
    groups,
    ({ length }) => length,
    (group) => group,
  );
  const getSize = (group: number): number => sizes.get(group) ?? 0;
  const ordered = [...sizes.keys()].filter((group) => getSize(group) >= MIN_THEME_WORDS);
  const largest = ordered.toSorted((a, b) => getSize(b) - getSize(a)).slice(0, MAX_THEMES);
  const themes = ordered.filter((group) => largest.includes(group));
  // One small theme beside a gray rest would say less than a single cluster.
  if (themes.length < 2) return groups.map(() => undefined);
  return groups.map((group) => (themes.includes(group) ? themes.indexOf(group) : undefined));
}

/** Louvain over significant edges only: raw overlap would tie every frequent word to every other. */
function detectCommunities(words: readonly Word[], pageCount: number): Cluster[] {
  const graph = new UndirectedGraph();
  const earlierWordsOn = new Map<number, number[]>();
  for (const [word, { pages }] of words.entries()) {
    graph.addNode(word);
    const ratios = new Map<number, number>();
    for (const page of pages) {
      const earlier = earlierWordsOn.get(page) ?? [];
      for (const other of earlier) ratios.set(other, (ratios.get(other) ?? 0) + 1);
      if (earlier.push(word) === 1) earlierWordsOn.set(page, earlier);
    }
    for (const [other, shared] of ratios) {
      const weight = computeLogLikelihoodRatio(
        shared,
        pages.size,
        words[other]?.pages.size ?? 0,
        pageCount,
      );
      if (shared >= MIN_SHARED_PAGES && weight > G2_CRITICAL_P01)
        graph.addEdge(word, other, { weight });
    }
  }
  // Without the random walk, the same reading gives the same themes.
  const getCommunity = louvain(graph, { randomWalk: false });
  const groups = new Map<number | undefined, Cluster>();
  for (const [index, word] of words.entries()) {
    const group = groups.get(getCommunity[index]) ?? { words: [], pages: new Set() };
    groups.set(getCommunity[index], group);
    group.words.push(word);
    for (const page of word.pages) group.pages.add(page);
  }
  return [...groups.values()];
}

/**
 * A word on one or two pages can have no significant edge, and Louvain splits a subject that has
 * few pages. So a group joins a larger community that holds most of its pages.
 */
function mergeSmallClusters(groups: Cluster[], pageCount: number): Cluster[] {
  const bySize = groups.toSorted((a, b) => a.pages.size - b.pages.size);
  const retained: Cluster[] = [];
  for (const [index, { words, pages }] of bySize.entries()) {
    const holdsMost = (larger: Cluster): boolean => {
      const shared = sharedCount(pages, larger.pages);
      const ratio = computeLogLikelihoodRatio(shared, pages.size, larger.pages.size, pageCount);
      // A wide community has some word or other on most pages, so a lone word needs one companion.
      const isCompanion = (word: Word): boolean => sharedCount(pages, word.pages) * 2 > pages.size;
      const holds = words.length > 1 ? shared * 2 > pages.size : larger.words.some(isCompanion);
      return larger.words.length > 1 && holds && ratio > 0;
    };
    // One stray word puts a page in a community; the page belongs where most of its words are.
    const ties = (larger: Cluster): number =>
      sum(larger.words, (word) => sharedCount(pages, word.pages));
    const [host] = bySize
      .slice(index + 1)
      .filter(holdsMost)
      .sort((a, b) => ties(b) - ties(a));
    if (host) host.words.push(...words);
    else retained.push({ words, pages });
  }
  return retained;
}
