// A site's template statistics, with the pages that it names.

import { groupSort } from "d3-array";
import type { Kind } from "../../core/document/kinds.ts";
import { removeFromTemplates } from "../../core/templates/cluster.ts";
import {
  computeTemplateStats,
  drawStratifiedSample,
  type SampledPage,
  type TemplateStats,
} from "../../core/templates/template-stats.ts";
import { readPages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { readTombstoneFilter } from "../../storage/db/tombstones.ts";
import { readTemplates } from "../../storage/documents/templates.ts";

interface SiteTemplateStats extends Omit<TemplateStats, "classes"> {
  templates: { kind: Kind; pageCount: number; share: number; example: Page | undefined }[];
  sampleSize: number;
}

/** A template's kind is the commonest among this many of its pages. */
const KIND_SAMPLE_SIZE = 15;

export async function readSiteTemplateStats(
  tx: Transaction,
  site: string,
): Promise<SiteTemplateStats> {
  const templateStats = await readTemplateStats(tx, site);
  const templates = await Promise.all(
    templateStats.classes.map(async ({ members, share }) => {
      const step = Math.ceil(members.length / KIND_SAMPLE_SIZE);
      const pages = await readPages(
        tx,
        members.filter((_, index) => index % step === 0),
      );
      const kinds = groupSort(
        pages,
        ({ length }) => -length,
        ({ kind }) => kind,
      );
      return { kind: kinds[0] as Kind, pageCount: members.length, share, example: pages[0] };
    }),
  );
  const { pageCount, coveringMost } = templateStats;
  return {
    templates,
    pageCount,
    coveringMost,
    sampleSize: drawStratifiedSample(templateStats).length,
  };
}

export async function readSample(tx: Transaction, site: string): Promise<[SampledPage, Page][]> {
  const sample = drawStratifiedSample(await readTemplateStats(tx, site));
  const pages = await readPages(
    tx,
    sample.map(({ pageId }) => pageId),
  );
  const byId = new Map(pages.map((page) => [page.id, page]));
  return sample.flatMap((sampledPage): [SampledPage, Page][] => {
    const page = byId.get(sampledPage.pageId);
    return page ? [[sampledPage, page]] : [];
  });
}

async function readTemplateStats(tx: Transaction, site: string): Promise<TemplateStats> {
  const [templates, { hidesPage }] = await Promise.all([
    readTemplates(tx, site),
    readTombstoneFilter(tx),
  ]);
  const hidden = templates.flatMap(({ members }) => members.filter(hidesPage));
  return computeTemplateStats(removeFromTemplates(templates, new Set(hidden)));
}
