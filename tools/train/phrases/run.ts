// `npm run train -- phrases`

import { type LabeledText, readAll } from "../../bench/topics/records.ts";
import { readPack, type SavedPage } from "../../corpus.ts";
import { capturePages } from "../../harness/capture-pages.ts";
import { saveWeights } from "../save-weights.ts";
import { createLabeledExample, createTitleExample } from "./examples.ts";
import { train } from "./train.ts";

type WebPage = SavedPage & { title: string | null; text: string };

export async function run(corpus: string): Promise<void> {
  const examples = (await readAll<LabeledText>(corpus, "keyphrases", "train")).map(
    createLabeledExample,
  );
  for await (const { title, text } of readPack<WebPage>(corpus, "pages", "train"))
    examples.push(createTitleExample("web", title ?? "", text));
  // These pages come with no text of their own.
  for await (const [, { title, text }] of capturePages(
    readPack<SavedPage>(corpus, "multilingual", "train"),
  ))
    examples.push(createTitleExample("multilingual", title, text));
  console.log(`Training on ${examples.length} texts…`);
  saveWeights("src/core/keyphrases/keyphrases.weights.json", train(examples));
}
