// Sorts a site's pages into templates, one page at a time. A template is known by its latest pages.

import { greatest, mean, sum } from "d3-array";
import type { PathSet } from "./signature.ts";

export interface TemplateSample extends PathSet {
  pageId: number;
  /** The blocks of its main text, as hashes. */
  blocks: Int32Array;
}

export interface Template {
  members: number[];
  /** Oldest first. */
  samples: TemplateSample[];
}

const MAX_SAMPLE_COUNT = 6;
/** Past this many, a page joins the nearest however far that is. */
const MAX_TEMPLATES = 40;
const MIN_SIMILARITY = 0.6;
/** A path on this share of a site's pages is its common frame, and tells little. */
const COMMON_PATH_RATIO = 0.9;
const COMMON_PATH_WEIGHT = 0.1;
/** Where pages first leave the frame tells their template; further in, more and more is content. */
const DECAY = 0.6;

export function findNearestTemplate(
  templates: readonly Template[],
  shape: PathSet,
): Template | undefined {
  const frame = findCommonPaths(templates, shape);
  const pageWeights = computePathWeights(shape, frame);
  const scored = templates.map((template) => ({
    template,
    similarity:
      mean(template.samples, (sample) =>
        computeDiceCoefficient(pageWeights, computePathWeights(sample, frame)),
      ) ?? 0,
  }));
  const best = greatest(scored, ({ similarity }) => similarity);
  const threshold = templates.length < MAX_TEMPLATES ? MIN_SIMILARITY : 0;
  return best && best.similarity >= threshold ? best.template : undefined;
}

/** A page that only repeats or continues one of `kin` is no new sample of its template. */
export function addToTemplates(
  templates: Template[],
  sample: TemplateSample,
  clusterMemberIds: readonly number[] = [],
): Template {
  const template = findNearestTemplate(templates, sample) ?? { members: [], samples: [] };
  if (template.members.length === 0) templates.push(template);
  template.members.push(sample.pageId);
  const otherTemplateSamples = template.samples.filter(
    ({ pageId }) => !clusterMemberIds.includes(pageId),
  );
  template.samples = [...otherTemplateSamples, sample].slice(-MAX_SAMPLE_COUNT);
  return template;
}

export function removeFromTemplates(
  templates: readonly Template[],
  ids: ReadonlySet<number>,
): Template[] {
  return templates
    .map(({ members, samples }) => ({
      members: members.filter((id) => !ids.has(id)),
      samples: samples.filter(({ pageId }) => !ids.has(pageId)),
    }))
    .filter(({ members }) => members.length > 0);
}

function findCommonPaths(templates: readonly Template[], newcomer: PathSet): Set<number> {
  const pageCounts = new Map<number, number>();
  const count = ({ paths }: PathSet, pages: number): void => {
    for (const path of paths) pageCounts.set(path, (pageCounts.get(path) ?? 0) + pages);
  };
  count(newcomer, 1);
  for (const { members, samples } of templates)
    for (const sample of samples) count(sample, members.length / samples.length);
  const threshold = COMMON_PATH_RATIO * (sum(templates, ({ members }) => members.length) + 1);
  return new Set([...pageCounts].filter(([, pages]) => pages >= threshold).map(([path]) => path));
}

function computePathWeights(
  { paths, parents }: PathSet,
  frame: ReadonlySet<number>,
): Map<number, number> {
  const weights = new Map<number, number>();
  paths.forEach((path, index) => {
    const parent = paths[(parents[index] as number) - 1];
    const pathWeight =
      parent === undefined || frame.has(parent) ? 1 : DECAY * (weights.get(parent) as number);
    weights.set(path, frame.has(path) ? COMMON_PATH_WEIGHT : pathWeight);
  });
  return weights;
}

/** Dice's coefficient, by weight. */
function computeDiceCoefficient(left: Map<number, number>, right: Map<number, number>): number {
  const shared = sum(left, ([path, weight]) => (right.has(path) ? 2 * weight : 0));
  const total = sum(left.values()) + sum(right.values());
  return total === 0 ? 1 : shared / total;
}
