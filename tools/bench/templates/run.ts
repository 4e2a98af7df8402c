// `npm run bench -- templates`

import { join } from "node:path";
import { group, range } from "d3-array";
import { addToTemplates, type Template } from "../../../src/core/templates/cluster.ts";
import { parseSignature } from "../../../src/core/templates/signature.ts";
import { computeOverlap } from "../../../src/core/text/overlap.ts";
import { readPack, SPLIT, type Split } from "../../corpus.ts";
import { probeOnce } from "../../harness/cache.ts";
import { createSeededRandom, shuffle } from "../../random.ts";
import { type Figures, mean, printFigures, printTable } from "../table.ts";
import type { Markup } from "./signature.inject.ts";

interface SiteRow {
  split: Split;
  site: string;
  role: string;
  html: string;
}

type SitePage = Markup & Pick<SiteRow, "site" | "role">;
/** Gives each page something that is equal within its class. */
type Method = (pages: SitePage[]) => unknown[];

/** Pages are grouped as they come, so each site is scored in several orders. */
const ORDERS = 5;
/** The best on `train`. */
const BASELINE_JACCARD = 0.6;

const METHODS: Record<string, Method> = {
  Wordtide(pages) {
    const templates: Template[] = [];
    return pages.map(({ signature }, pageId) =>
      addToTemplates(templates, { pageId, ...parseSignature(signature), blocks: new Int32Array() }),
    );
  },
  "equal tag sequences": (pages) => pages.map(({ tagSequence }) => tagSequence),
  "shallow paths"(pages) {
    const leaders: Set<string>[] = [];
    return pages.map(({ shallowPaths }) => {
      const pagePaths = new Set(shallowPaths);
      const leader = leaders.find(
        (leaderPaths) => (computeOverlap(pagePaths, leaderPaths)?.jaccard ?? 0) >= BASELINE_JACCARD,
      );
      if (!leader) leaders.push(pagePaths);
      return leader ?? pagePaths;
    });
  },
};

export async function run(corpus: string): Promise<void> {
  const pages: SitePage[] = [];
  const probed = probeOnce(
    `sites-${SPLIT}`,
    join(import.meta.dirname, "signature.inject.ts"),
    readPack<SiteRow>(corpus, "sites", SPLIT),
    async ({ site, role, html }, probe): Promise<SitePage> => ({
      site,
      role,
      ...(await probe<Markup>("https://saved.test/page", html)),
    }),
  );
  for await (const page of probed) pages.push(page);
  const visits = [...group(pages, ({ site }) => site).values()].flatMap((sitePages) =>
    range(ORDERS).map((seed) => shuffle(sitePages, createSeededRandom(seed + 1))),
  );
  const score = (method: Method): Figures => ({
    pairwiseF1: mean(visits.map((sitePages) => computePairwiseF1(sitePages, method(sitePages)))),
    classes: mean(visits.map((sitePages) => new Set(method(sitePages)).size)),
  });
  const columns = Object.fromEntries(
    Object.entries(METHODS).map(([name, method]) => [name, score(method)]),
  );
  printTable(columns);
  printFigures(columns.Wordtide ?? {});
}

function computePairwiseF1(pages: SitePage[], classes: unknown[]): number {
  let [hits, joined, wanted] = [0, 0, 0];
  pages.forEach(({ role }, index) => {
    for (let other = 0; other < index; other++) {
      const [isJoined, shouldInclude] = [
        classes[index] === classes[other],
        pages[other]?.role === role,
      ];
      hits += Number(isJoined && shouldInclude);
      joined += Number(isJoined);
      wanted += Number(shouldInclude);
    }
  });
  return (2 * hits) / (joined + wanted);
}
