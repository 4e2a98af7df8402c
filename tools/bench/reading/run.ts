// Wordtide, Readability and Defuddle on the same pages, in the same Chromium.

import { join } from "node:path";
import { checkCapturePolicy, DEFAULT_POLICY } from "../../../src/core/privacy/capture-policy.ts";
import { classifySensitivity } from "../../../src/core/privacy/screen/classify-private.ts";
import { readPack, type SavedPage } from "../../corpus.ts";
import type { TimedCapture } from "../../harness/capture.inject.ts";
import { bundle, PageHarness } from "../../harness/page-harness.ts";
import { mean, printFigures, printTable, quantile } from "../table.ts";
import { measureGrowth } from "./growth.ts";
import type { Extraction } from "./reading.ts";
import { type ExtractorResults, type RowResult, scoreExtractor } from "./score.ts";

const createEmptyResults = (): ExtractorResults => ({ pages: [], threads: [], multilingual: [] });
const computeMedianTime = ({ pages }: ExtractorResults): number =>
  quantile(
    pages.map(([, { milliseconds }]) => milliseconds),
    0.5,
  );

export async function run(corpus: string): Promise<void> {
  const probe = (path: string): Promise<string> => bundle(join(import.meta.dirname, path));
  const code = {
    Wordtide: await probe("../../harness/capture.inject.ts"),
    Readability: await probe("readability.inject.ts"),
    Defuddle: await probe("defuddle.inject.ts"),
  };
  const answers = {
    Wordtide: createEmptyResults(),
    Readability: createEmptyResults(),
    Defuddle: createEmptyResults(),
  };
  const longestSteps: number[] = [];
  const harness = await PageHarness.start();

  const read = async (name: keyof typeof code): Promise<Extraction> => {
    if (name !== "Wordtide") return harness.run(code[name]);
    const { capture, milliseconds, longestStep } = await harness.run<TimedCapture>(code[name]);
    longestSteps.push(longestStep);
    const isRefused =
      "url" in capture &&
      checkCapturePolicy(capture.url, DEFAULT_POLICY, classifySensitivity(capture));
    if ("skipReason" in capture || isRefused)
      return { text: "", author: "", published: "", milliseconds };
    const { text, authors, published = "", kind } = capture;
    return { text, author: authors.join(", "), published, kind, milliseconds };
  };

  try {
    for (const pack of ["pages", "threads", "multilingual"] as const) {
      console.log(`Reading ${pack}…`);
      for await (const { html, ...row } of readPack<SavedPage>(corpus, pack, "check")) {
        await harness.load(row.url, html);
        // The two that are compared take turns to go first. Defuddle alters the page, so it is last.
        const pair = ["Wordtide", "Readability"] as const;
        for (const name of [
          ...(longestSteps.length % 2 ? pair : pair.toReversed()),
          "Defuddle",
        ] as const) {
          (answers[name][pack] as RowResult<SavedPage>[]).push([row, await read(name)]);
        }
      }
    }
    const computeFigures = (extractorResults: ExtractorResults) => ({
      ...scoreExtractor(extractorResults),
      medianMs: computeMedianTime(extractorResults),
      timeVsReadability:
        computeMedianTime(extractorResults) / computeMedianTime(answers.Readability),
    });
    const wordtideFigures = {
      ...computeFigures(answers.Wordtide),
      wronglySkipped: mean(answers.Wordtide.pages.map(([, { text }]) => Number(text === ""))),
      longestStepMs: Math.max(...longestSteps),
      timeAtTenTimes: await measureGrowth(harness, code.Wordtide),
    };
    printTable({
      Wordtide: wordtideFigures,
      Readability: computeFigures(answers.Readability),
      Defuddle: computeFigures(answers.Defuddle),
    });
    printFigures(wordtideFigures);
  } finally {
    await harness.close();
  }
}
