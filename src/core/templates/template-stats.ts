// What a site is made of: its templates by size, and a sample of pages that stands for it.

import { cumsum, sum } from "d3-array";
import { hash32 } from "../ml/hash.ts";
import type { Template } from "./cluster.ts";

export interface TemplateStats {
  /** Largest first. */
  classes: { members: number[]; share: number; example: number }[];
  pageCount: number;
  /** How few templates hold `COVERAGE_TARGET` of the pages. */
  coveringMost: number;
}

export interface SampledPage {
  pageId: number;
  /** The index of its template in the statistics. */
  rank: number;
  why: "template" | "random";
}

export const COVERAGE_TARGET = 0.8;
const RANDOM_SAMPLE_RATIO = 0.1;

export function computeTemplateStats(templates: readonly Template[]): TemplateStats {
  const pageCount = sum(templates, ({ members }) => members.length);
  const classes = templates
    .map(({ members }) => ({
      members,
      share: members.length / pageCount,
      example: members[0] as number,
    }))
    .sort((a, b) => b.share - a.share || a.example - b.example);
  const covered = cumsum(classes, ({ members }) => members.length);
  const coveringMost = covered.findIndex((pages) => pages >= pageCount * COVERAGE_TARGET) + 1;
  return { classes, pageCount, coveringMost };
}

/** One page of each template, and a tenth of all pages besides. The draw is the same each time. */
export function drawStratifiedSample({ classes, pageCount }: TemplateStats): SampledPage[] {
  const examples = classes.map(({ example }, rank) => ({ pageId: example, rank }));
  const drawn = classes
    .flatMap(({ members }, rank) => members.slice(1).map((pageId) => ({ pageId, rank })))
    .map((entry) => ({ one: entry, lot: Math.imul(hash32(`${entry.pageId}`), 0x9e3779b1) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, Math.round(pageCount * RANDOM_SAMPLE_RATIO));
  return [
    ...examples.map((entry): SampledPage => ({ ...entry, why: "template" })),
    ...drawn.map(({ one }): SampledPage => ({ ...one, why: "random" })),
  ];
}
