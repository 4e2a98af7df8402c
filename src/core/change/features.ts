// Two versions of a page -> how alike they are, in the ways that the verdict weighs.

import { mean, sum } from "d3-array";
import { parseSignature } from "../templates/signature.ts";
import { splitBlocks } from "../text/blocks.ts";
import { computeContainment, computeOverlap, type Overlap } from "../text/overlap.ts";
import { computeShingles } from "../text/shingles.ts";
import {
  type LayoutFeatures,
  SAMPLE_SIZES,
  type SampleField,
  type Section,
} from "./fingerprint.ts";
import { type ComparableRevision, isListing } from "./revision.ts";

export const FEATURE_GROUPS = {
  structural: ["signature", "notInserted", "notDeleted", "notUpdated"],
  content: [
    "mainJaccard",
    "mainContainment",
    "opening",
    "allJaccard",
    "allContainment",
    "links",
    "images",
    "items",
    "listingText",
    "teaserText",
    "datedText",
    "nonManualText",
    "notPushedDown",
  ],
  visual: ["layout", "colours"],
} as const;

type Feature = (typeof FEATURE_GROUPS)[keyof typeof FEATURE_GROUPS][number];

/** Each is 1 for equal versions, and undefined where a version gives nothing to go by. */
export type Similarities = Record<Feature, number | undefined>;

const PREFIX_LENGTH = 600;
const TEASER_LENGTH = 400;
const MIN_BLOCK_LENGTH = 30;

export function computeSimilarities(
  before: ComparableRevision,
  after: ComparableRevision,
): Similarities {
  const [old, newSections] = [before.fingerprint.sections, after.fingerprint.sections];
  const [oldText, freshText] = [computeShingles(before.text), computeShingles(after.text)];
  const main = computeOverlap(oldText, freshText);
  const all = computeSampleOverlap(old, newSections, "shingles");
  const [inserted, deleted] = [
    compareSections(newSections, old),
    compareSections(old, newSections),
  ];
  const both = [before, after];
  // A page's kind is no change in itself: it only says how much new text counts.
  const textWeighedBy = (weight: number): number => 1 - weight * (1 - (main?.jaccard ?? 1));
  return {
    signature: computeOverlap(getPathHashes(before), getPathHashes(after))?.jaccard,
    notInserted: 1 - inserted.unmatched,
    notDeleted: 1 - deleted.unmatched,
    notUpdated: 1 - inserted.updated,
    mainJaccard: main?.jaccard,
    mainContainment: main?.containment,
    // A document keeps its beginning; a feed puts what is new there.
    opening: computeContainment(computeShingles(getTextPrefix(after.text)), oldText),
    allJaccard: all?.jaccard,
    allContainment: all?.containment,
    links: computeSampleOverlap(old, newSections, "links")?.containment,
    images: computeSampleOverlap(old, newSections, "images")?.containment,
    items: computeOverlap(getItemKeys(before), getItemKeys(after))?.containment ?? 1,
    listingText: textWeighedBy(both.filter(isListing).length / 2),
    teaserText: textWeighedBy(sum(both, ({ fingerprint }) => fingerprint.teaserShare) / 2),
    datedText: textWeighedBy(sum(both, computeDateDensity) / 2),
    nonManualText: textWeighedBy(both.filter(({ kind }) => kind !== "documentation").length / 2),
    notPushedDown: computePositionStability(before.text, after.text),
    layout: compareLayouts(old, newSections, ([left, width]) => `${left >> 4} ${width >> 4}`),
    colours: compareLayouts(
      old,
      newSections,
      ([, , , color, backgroundColor]) => `${color} ${backgroundColor}`,
    ),
  };
}

export const getItemKeys = ({ items }: ComparableRevision): Set<string> =>
  new Set(items.map(({ url, title }) => url ?? title));

const getPathHashes = ({ signature }: ComparableRevision): Set<number> =>
  new Set(parseSignature(signature).paths);

/** 1 for a text with a year or a time of day in every teaser's length. */
function computeDateDensity({ text }: ComparableRevision): number {
  const dates = text.match(/\b(19|20)\d\d\b|\b\d\d?:\d\d\b/g)?.length ?? 0;
  return Math.min(1, (dates * TEASER_LENGTH) / (text.length || 1));
}

/** What a feed keeps has moved towards its end; what a document keeps stays about where it was. */
function computePositionStability(before: string, after: string): number | undefined {
  const getPositions = (text: string): Map<string, number> => {
    let end = 0;
    const placed = splitBlocks(text).map((block): [string, number] => {
      end += block.length + 2;
      return [block, (end - block.length - 2) / text.length];
    });
    return new Map(placed.filter(([block]) => block.length >= MIN_BLOCK_LENGTH));
  };
  const old = getPositions(before);
  const shift = mean(
    getPositions(after),
    ([block, position]) => position - (old.get(block) ?? Number.NaN),
  );
  return shift === undefined ? undefined : 1 - Math.max(0, shift);
}

function getTextPrefix(text: string): string {
  const [first = ""] = splitBlocks(text);
  return text.slice(0, Math.max(PREFIX_LENGTH, first.length));
}

/** A full sample says nothing of hashes above its largest. */
function getMaxSampledHash(sections: Section[], what: SampleField): number {
  const sample = new Set(sections.flatMap((section) => section[what]));
  return sample.size < SAMPLE_SIZES[what] ? Infinity : Math.max(...sample);
}

function collectSample(sections: Section[], what: SampleField, maxHash: number): Set<number> {
  return new Set(sections.flatMap((section) => section[what]).filter((hash) => hash <= maxHash));
}

function computeSampleOverlap(
  sections: Section[],
  otherSections: Section[],
  what: SampleField,
): Overlap | undefined {
  const maxHash = Math.min(
    getMaxSampledHash(sections, what),
    getMaxSampledHash(otherSections, what),
  );
  return computeOverlap(
    collectSample(sections, what, maxHash),
    collectSample(otherSections, what, maxHash),
  );
}

/** The text of sections that differ, in two shares: what the other version has too, and the rest. */
function compareSections(
  sections: Section[],
  other: Section[],
): { updated: number; unmatched: number } {
  const maxHash = getMaxSampledHash(other, "shingles");
  const otherSample = collectSample(other, "shingles", maxHash);
  const total = sum(sections, ({ size }) => size) || 1;
  const ratios = { updated: 0, unmatched: 0 };
  for (const section of sections) {
    if (other.some(({ digest }) => digest === section.digest)) continue;
    const sample = collectSample([section], "shingles", maxHash);
    const isInPlace = other.some(({ place }) => place === section.place);
    const retained = sample.size > 0 ? computeContainment(sample, otherSample) : Number(isInPlace);
    ratios.updated += (retained * section.size) / total;
    ratios.unmatched += ((1 - retained) * section.size) / total;
  }
  return ratios;
}

/** The intersection of two histograms of drawn area. */
function compareLayouts(
  currentSections: Section[],
  otherSections: Section[],
  getBin: (look: LayoutFeatures) => string,
): number | undefined {
  const [first, second] = [currentSections, otherSections].map((sections) => {
    const looks = sections.flatMap(({ look }) => (look ? [look] : []));
    const getArea = ([, width, height]: LayoutFeatures): number => width * height;
    const total = sum(looks, getArea);
    const bins = new Map<string, number>();
    for (const look of total > 0 ? looks : [])
      bins.set(getBin(look), (bins.get(getBin(look)) ?? 0) + getArea(look) / total);
    return bins;
  });
  if (!first?.size || !second?.size) return undefined;
  return sum(first, ([bin, ratio]) => Math.min(ratio, second.get(bin) ?? 0));
}
