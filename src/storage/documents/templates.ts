// Keeps each site's templates as its pages come and go.

import { group } from "d3-array";
import {
  findBoilerplate,
  findRecurringHashes,
  hashBlocks,
} from "../../core/templates/boilerplate.ts";
import {
  addToTemplates,
  findNearestTemplate,
  removeFromTemplates,
  type Template,
  type TemplateSample,
} from "../../core/templates/cluster.ts";
import { parseSignature } from "../../core/templates/signature.ts";
import { getSite } from "../../core/urls/site.ts";
import { type Revision, readRevisions } from "../db/contents.ts";
import { readStoredPages } from "../db/pages.ts";
import type { Page, Transaction } from "../db/schema.ts";
import { readSettings } from "../db/settings.ts";
import { createMetadataAccessor } from "../db/transaction-cache.ts";
import { joinCluster } from "./duplicate-clusters.ts";

type Markup = Pick<Revision, "signature" | "text">;

/** Pages whose key phrases were chosen before some of their text was known to be boilerplate. */
export const reextractionQueue = createMetadataAccessor<number[]>("furnished");

export async function readTemplates(tx: Transaction, site: string): Promise<Template[]> {
  return (await tx.sites.get(site))?.templates ?? [];
}

/** What of a page that is not yet saved is known to be boilerplate. */
export async function findKnownBoilerplate(
  tx: Transaction,
  { url, signature, text }: Markup & { url: string },
): Promise<number[]> {
  const [templates, { leftOutTags }] = await Promise.all([
    readTemplates(tx, getSite(url)),
    readSettings(tx),
  ]);
  return findBoilerplate(
    text,
    findRecurringHashes(findNearestTemplate(templates, parseSignature(signature, leftOutTags))),
  );
}

/** Takes pages that have just been written. One that has a place already is placed anew. */
export async function assignTemplates(
  tx: Transaction,
  pages: readonly [Page, Markup][],
): Promise<void> {
  const clusterMemberIds = await Promise.all(
    pages.map(([page, { text }]) => joinCluster(tx, page, text)),
  );
  const { leftOutTags } = await readSettings(tx);
  const reextractionIds: number[] = [];
  const placeable = pages
    .map(([page, markup], index) => ({ page, markup, kin: clusterMemberIds[index] }))
    .filter(({ markup }) => markup.signature !== "");
  await Promise.all(
    [...group(placeable, ({ page }) => page.site)].map(async ([site, sitePages]) => {
      const ids = new Set(sitePages.map(({ page }) => page.id));
      const templates = await readTemplatesWithout(tx, site, ids);
      for (const { page, markup, kin } of sitePages) {
        const sample = createSample(page, markup, leftOutTags);
        const template = addToTemplates(templates, sample, kin);
        const found = findBoilerplate(markup.text, findRecurringHashes(template)).filter(
          (block) => !page.furniture?.includes(block),
        );
        for (const { pageId, blocks } of template.samples)
          if (found.some((block) => blocks.includes(block))) reextractionIds.push(pageId);
      }
      await tx.sites.put({ site, templates });
    }),
  );
  if (reextractionIds.length === 0) return;
  const waiting = (await reextractionQueue.read(tx)) ?? [];
  await reextractionQueue.write(tx, [...new Set([...waiting, ...reextractionIds])]);
}

export async function unassignTemplates(tx: Transaction, pages: readonly Page[]): Promise<void> {
  await Promise.all(
    [...group(pages, ({ site }) => site)].map(async ([site, pages]) => {
      const ids = new Set(pages.map(({ id }) => id));
      const templates = await readTemplatesWithout(tx, site, ids);
      await (templates.length > 0 ? tx.sites.put({ site, templates }) : tx.sites.delete(site));
    }),
  );
}

/** A template that loses its last sample takes another of its pages. */
async function readTemplatesWithout(
  tx: Transaction,
  site: string,
  ids: ReadonlySet<number>,
): Promise<Template[]> {
  const templates = removeFromTemplates(await readTemplates(tx, site), ids);
  for (const { members, samples } of templates.filter(({ samples }) => samples.length === 0)) {
    const { leftOutTags } = await readSettings(tx);
    for (const page of await readStoredPages(tx, members.slice(-1)))
      samples.push(createSample(page, (await readRevisions(tx, page)).saved, leftOutTags));
  }
  return templates;
}

function createSample(
  { id }: Page,
  { signature, text }: Markup,
  leftOutTags: string[],
): TemplateSample {
  return { pageId: id, ...parseSignature(signature, leftOutTags), blocks: hashBlocks(text) };
}
