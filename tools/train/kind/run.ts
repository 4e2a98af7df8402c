// `npm run train -- kind`. It reads pages with the text model, so train that one first.

import { group } from "d3-array";
import { PAGE_KINDS } from "../../../src/core/document/kinds.ts";
import type { TextBlock } from "../../../src/core/extraction/block-tree/types.ts";
import { createKindClassifier } from "../../../src/core/extraction/kind/classify.ts";
import { extractKindFeatures } from "../../../src/core/extraction/kind/features.ts";
import { scoreBlocks } from "../../../src/core/extraction/main-text/model.ts";
import { selectMainBlocks } from "../../../src/core/extraction/main-text/select-blocks.ts";
import textWeights from "../../../src/core/extraction/main-text/text.weights.json" with {
  type: "json",
};
import type { LinearWeights } from "../../../src/core/ml/linear.ts";
import { type Coroutine, runToEnd } from "../../../src/core/time/coroutine.ts";
import type { PageRow } from "../../bench/reading/rows.ts";
import { mean } from "../../bench/table.ts";
import { readSnapshots, type Snapshot } from "../../harness/snapshots.ts";
import { crossFit } from "../folds.ts";
import { preprocessSnapshot } from "../preprocess.ts";
import { saveWeights } from "../save-weights.ts";
import { fitLogistic, Vocabulary } from "../trainers/logistic.ts";

interface Example {
  site: string;
  kind: string;
  kindFeatures: number[][];
}

const WORDS = 3001;
const OPTIONS = { epochs: 20, rate: 0.15, inertia: 0.004 };

export async function run(corpus: string): Promise<void> {
  const pages = (await readSnapshots<PageRow>(corpus, "pages", "train")).map((page) =>
    createExample(page, page.row.kind),
  );
  const threads = (await readSnapshots(corpus, "threads", "train")).map((thread) =>
    createExample(thread, "forum"),
  );
  const examples = [...pages, ...threads];
  const hits: number[] = [];
  crossFit(
    examples,
    (examples) => createKindClassifier(fit(examples)),
    (example, classify) => {
      if (pages.includes(example))
        hits.push(Number(classify(example.kindFeatures) === example.kind));
    },
  );
  console.log(`Accuracy on training sites that the model had not seen: ${mean(hits).toFixed(3)}`);
  saveWeights("src/core/extraction/kind/kind.weights.json", fit(examples));
}

/** Readability needs a browser, and moves too few blocks to matter to a page's kind. */
function* skipFallback(): Coroutine<Set<TextBlock>> {
  yield;
  return new Set();
}

function createExample(snapshot: Snapshot<unknown>, kind: string): Example {
  const page = preprocessSnapshot(snapshot);
  const { main } = runToEnd(
    selectMainBlocks(page.tree, runToEnd(scoreBlocks(page, textWeights)), skipFallback),
  );
  return {
    site: page.site,
    kind,
    kindFeatures: extractKindFeatures({ ...page, main, headline: page.pageFeatures.headline }),
  };
}

/** One model a kind, each against all the others. */
function fit(examples: Example[]): LinearWeights {
  const sites = [...group(examples, ({ site }) => site).values()];
  const vocabulary = new Vocabulary(
    sites.map((site) => site.flatMap(({ kindFeatures }) => kindFeatures.flat())),
    WORDS,
  );
  const bagged = examples.map(({ kind, kindFeatures }) => ({
    kind,
    bags: kindFeatures.map((words) => vocabulary.createBag(words)),
  }));
  const outputs = PAGE_KINDS.map((wanted) =>
    fitLogistic(
      bagged.map(({ kind, bags }) => ({ bags, label: Number(kind === wanted), weight: 1 })),
      vocabulary,
      OPTIONS,
    ),
  );
  return vocabulary.pack(outputs);
}
