// `npm run bench -- change`

import { greatest } from "d3-array";
import { type ChangeClass, classifyChange } from "../../../src/core/change/classify-change.ts";
import { packStructure } from "../../../src/storage/db/contents.ts";
import { SPLIT } from "../../corpus.ts";
import { type Figures, mean, printFigures, printTable } from "../table.ts";
import { BASELINES, type Baseline } from "./baselines.ts";
import { getRevisions, type Pair, readPairs, scorePredictions } from "./pairs.ts";

export async function run(corpus: string): Promise<void> {
  const pairs = await readPairs(corpus, SPLIT);
  const scoreOurs = (...verdicts: ChangeClass[]): Figures =>
    scorePredictions(pairs, (pair) => {
      const versions = getRevisions(pair);
      return versions !== undefined && verdicts.includes(classifyChange(...versions));
    });
  const figures = scoreOurs("replaced", "doubtful");
  const baselines = Object.entries(BASELINES).map(([name, peer]) => [
    name,
    scoreBaseline(pairs, peer, SPLIT === "train"),
  ]);
  printTable({
    Wordtide: figures,
    "Wordtide, clear verdicts": scoreOurs("replaced"),
    ...Object.fromEntries(baselines),
  });
  const captures = pairs.flatMap(({ sides }) => sides.map(({ capture }) => capture));
  const sizes = captures.flatMap((captureResult) =>
    "url" in captureResult ? packStructure(captureResult).length : [],
  );
  printFigures({ ...figures, structureBytes: mean(sizes) });
}

function scoreBaseline(pairs: Pair[], peer: Baseline, isTuning: boolean): Figures | undefined {
  const similarities = new Map(
    pairs.map((pair) => [pair, peer.similarity(pair.sides[0].shownText, pair.sides[1].shownText)]),
  );
  const scores = [...(isTuning ? similarities.values() : [peer.threshold])].map(
    (threshold): Figures => ({
      ...scorePredictions(pairs, (pair) => (similarities.get(pair) as number) < threshold),
      threshold,
    }),
  );
  return greatest(scores, ({ balancedAccuracy }: Figures) => balancedAccuracy);
}
