// `npm run bench -- store`. `PAGES` sets the size; `BROWSER=firefox` times Wordtide alone there.

import { ExtensionDriver } from "../../browser/extension-driver.ts";
import { ensureBrowser, getRequestedBrowser } from "../../browser/find.ts";
import { type Figures, printFigures, printTable } from "../table.ts";
import { compareStores, loadStore } from "./compare.ts";
import { type Loaded, measureExtension } from "./growth.ts";
import type { History } from "./history.ts";
import { generateQueries, type Queries } from "./queries.ts";
import { readSourceCorpus } from "./sources.ts";
import type { Name } from "./store-clients.ts";

const SMALL = 1000;
/** A multi-entry index takes too long to load with more. */
const MULTI_ENTRY = 10_000;

export async function run(corpus: string): Promise<void> {
  const size = Number(process.env.PAGES ?? 100_000);
  if (!(Number.isInteger(size) && size >= SMALL))
    throw new Error(`PAGES must be a whole number from ${SMALL}.`);
  const family = getRequestedBrowser();
  const executable = await ensureBrowser(family);
  const { sources, shares } = await readSourceCorpus(corpus);

  const loaded: Loaded[] = [];
  /** In a new profile. With `pick`, only some questions are asked and the extension is not run. */
  async function round(
    size: number,
    names: Name[],
    pick?: (all: Queries) => Partial<Queries>,
  ): Promise<Record<string, Figures>> {
    const history: History = { sources, size, end: Date.now() };
    const driver = await ExtensionDriver.start(executable);
    loaded.push([driver, history]);
    const merging = await Promise.all(
      names.map(async (name) => [name, await loadStore(driver, name, history)] as const),
    );
    const questions = generateQueries(history, shares);
    const figures = await compareStores(
      driver,
      new Map(merging),
      history,
      pick?.(questions) ?? questions,
    );
    console.log(`${size.toLocaleString("en")} pages in ${family}; milliseconds, and bytes a page`);
    printTable(figures);
    if (pick) await loaded.pop()?.[0].close();
    return figures;
  }

  try {
    if (family === "firefox") return printFigures((await round(size, ["wordtide"])).wordtide ?? {});
    const middle = await round(
      Math.min(size, MULTI_ENTRY),
      ["wordtide", "multi-entry"],
      ({ commonWord, cloud }) => ({ commonWord: commonWord.slice(0, 9), cloud }),
    );
    await round(SMALL, ["wordtide"]);
    const { sqlite, wordtide } = await round(size, ["wordtide", "sqlite"]);
    const [small = {}, large = {}] = await measureExtension(loaded);
    console.log("The built extension");
    printTable({ [SMALL]: small, [size]: large });
    const growth = computeRatios(large, small);
    printFigures({
      ...computeRatios(sqlite, wordtide),
      vsMultiEntry: Math.min(
        ...Object.values(computeRatios(middle["multi-entry"], middle.wordtide)),
      ),
      addGrowth: growth.workerAdd ?? Number.NaN,
      memoryGrowth: growth.workerMegabytes ?? Number.NaN,
      purgeMemoryGrowth: growth.purgeMegabytes ?? Number.NaN,
      popupGrowth: growth.popup ?? Number.NaN,
      pages: size,
    });
  } finally {
    for (const [driver] of loaded) await driver.close();
  }
}

function computeRatios(above: Figures = {}, below: Figures = {}): Figures {
  return Object.fromEntries(
    Object.entries(above).map(([name, value]) => [name, value / (below[name] ?? Number.NaN)]),
  );
}
