// Two versions of one URL, as the product reads them.

import { join } from "node:path";
import type { ComparableRevision } from "../../../src/core/change/revision.ts";
import { readPack, type Split } from "../../corpus.ts";
import { probeOnce } from "../../harness/cache.ts";
import { type Figures, mean } from "../table.ts";
import type { Side } from "./pair.inject.ts";

interface PairRow {
  split: Split;
  id: string;
  site: string;
  label: "same" | "replaced";
  before: string;
  after: string;
}

export interface Pair {
  id: string;
  site: string;
  isReplaced: boolean;
  sides: [Side, Side];
}

/** A pair's own URL would give its label away. */
const PAIR_URL = "https://saved.test/page";

export async function readPairs(corpus: string, split: Split): Promise<Pair[]> {
  const pairs: Pair[] = [];
  const probed = probeOnce(
    `pairs-${split}`,
    join(import.meta.dirname, "pair.inject.ts"),
    readPack<PairRow>(corpus, "pairs", split),
    async ({ id, site, label, before, after }, probe): Promise<Pair> => ({
      id,
      site,
      isReplaced: label === "replaced",
      sides: [await probe(PAIR_URL, before), await probe(PAIR_URL, after)],
    }),
  );
  for await (const pair of probed) pairs.push(pair);
  return pairs;
}

/** Undefined if a side has nothing to read, as such a page never reaches a verdict. */
export function getRevisions({
  sides: [before, after],
}: Pair): [ComparableRevision, ComparableRevision] | undefined {
  return "url" in before.capture && "url" in after.capture
    ? [before.capture, after.capture]
    : undefined;
}

export function scorePredictions(
  pairs: Pair[],
  isJudgedReplaced: (pair: Pair) => boolean,
): Figures {
  const judgedShare = (isReplaced: boolean): number =>
    mean(
      pairs
        .filter((pair) => pair.isReplaced === isReplaced)
        .map((pair) => Number(isJudgedReplaced(pair))),
    );
  const [caught, falseIgnore] = [judgedShare(true), judgedShare(false)];
  return { balancedAccuracy: (caught + 1 - falseIgnore) / 2, falseIgnore };
}
