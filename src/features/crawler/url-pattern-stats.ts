// Learns from the pages fetched so far which templates are informative, and which URLs lead to them.

import { mean } from "d3-array";
import { addToTemplates, type Template } from "../../core/templates/cluster.ts";
import { parseSignature } from "../../core/templates/signature.ts";

/** What a link of a kind that has not been tried is worth, so that a few are sampled. */
const PRIOR_YIELD = 0.6;

/** The directory of a URL, without its numbers, and the names of its parameters. */
export function getUrlPattern(url: string): string {
  const { pathname, searchParams } = new URL(url);
  const segments = pathname.replace(/\/$/, "").replace(/\d+/g, "0").split("/");
  return `${segments.slice(0, Math.min(3, segments.length - 1)).join("/")} ${segments.length} ${[...searchParams.keys()]}`;
}

export class UrlPatternStats {
  private readonly templates: Template[] = [];
  /** By the order of fetching, which serves the templates as page ids. */
  private readonly areInformative: boolean[] = [];
  private readonly reached = new Map<string, { template: Template; pageId: number }[]>();

  record(url: string, signature: string, isInformative: boolean): void {
    const pageId = this.areInformative.push(isInformative) - 1;
    const template = addToTemplates(this.templates, {
      pageId,
      ...parseSignature(signature),
      blocks: new Int32Array(),
    });
    const kind = getUrlPattern(url);
    this.reached.set(kind, [...(this.reached.get(kind) ?? []), { template, pageId }]);
  }

  /** From 0 to 1: how surely a URL of this kind leads to an informative page. */
  getExpectedYield(kind: string): number {
    const getWeight = (id: number): number => Number(this.areInformative[id]);
    const samples = (this.reached.get(kind) ?? []).map(
      ({ template, pageId }) => (getWeight(pageId) + (mean(template.members, getWeight) ?? 0)) / 2,
    );
    return mean([PRIOR_YIELD, ...samples]) ?? PRIOR_YIELD;
  }
}
