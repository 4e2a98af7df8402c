// `npm run bench -- soak`

import { ExtensionDriver } from "../../browser/extension-driver.ts";
import { ensureBrowser } from "../../browser/find.ts";
import { readPack, type Split } from "../../corpus.ts";
import { printFigures } from "../table.ts";
import { runSoakTest } from "./soak.ts";

const SIZE = { loads: 2000, stops: 200, seed: 1 };
/** A shorter text may be taken for a notice. */
const MIN_LENGTH = 1500;

export async function run(corpus: string): Promise<void> {
  const texts: string[] = [];
  for await (const { text } of readPack<{ split: Split; text: string }>(
    corpus,
    "keyphrases",
    "check",
  ))
    if (text.length >= MIN_LENGTH)
      texts.push(text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  const getBody = (page: number): string =>
    `<article><p>${texts[page % texts.length]?.replace(/\n+/g, "<p>")}</article>`;

  const driver = await ExtensionDriver.start(await ensureBrowser("chromium"));
  const { missing, surplus, verdict, ...counts } = await runSoakTest(driver, {
    ...SIZE,
    bodyOf: getBody,
  }).finally(() => driver.close());
  console.log(verdict, { missing, surplus });
  const isSound = Number(verdict === "The index matches your pages.");
  printFigures({ ...counts, missing: missing.length, surplus: surplus.length, isSound });
}
