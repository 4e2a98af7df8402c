// `npm run bench -- topics`

import { selectKeyphrases } from "../../../src/core/keyphrases/extract-keyphrases.ts";
import { type Figures, printFigures, printTable } from "../table.ts";
import { createBaselines } from "./baselines.ts";
import { type History, type LabeledText, readAll } from "./records.ts";
import { computePhraseF1BySet, scoreMethod } from "./score.ts";
import { createWordtideMethod } from "./wordtide.ts";

export async function run(corpus: string): Promise<void> {
  const texts = await readAll<LabeledText>(corpus, "keyphrases", "check");
  const histories = await readAll<History>(corpus, "histories", "check");
  const wordtideMethod = createWordtideMethod(selectKeyphrases);
  const methods = Object.entries({ Wordtide: wordtideMethod, ...createBaselines(texts) });

  console.log("Phrase F1 by set");
  printTable(
    Object.fromEntries(
      methods.map(([name, method]) => [name, computePhraseF1BySet(method, texts)]),
    ),
  );
  const figures: Record<string, Figures> = {};
  for (const [name, method] of methods) figures[name] = await scoreMethod(method, texts, histories);
  printTable(figures);
  printFigures(figures.Wordtide ?? {});
}
