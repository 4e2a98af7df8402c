// `npm run bench -- ui`. `SIZES=100,10000` sets the sizes, `BROWSER=firefox` the browser, and `BULK=0` leaves out the long work.

import { max, rollup } from "d3-array";
import { ExtensionDriver } from "../../browser/extension-driver.ts";
import { ensureBrowser, getRequestedBrowser } from "../../browser/find.ts";
import { createSeededRandom, shuffle } from "../../random.ts";
import { interleaveRuns } from "../interleave.ts";
import { loadStore } from "../store/compare.ts";
import type { History } from "../store/history.ts";
import { readSourceCorpus } from "../store/sources.ts";
import { type Figures, printFigures, printTable, quantile } from "../table.ts";
import { timeBulkWork } from "./bulk.ts";
import { type NamedMeasurement, timeInteractions } from "./interactions.ts";

export async function run(corpus: string): Promise<void> {
  const sizes = (process.env.SIZES ?? "100,10000,100000").split(",").map(Number);
  if (!sizes.every((size) => Number.isInteger(size) && size >= 100))
    throw new Error("SIZES must be whole numbers from 100, with commas between them.");
  const family = getRequestedBrowser();
  const { sources, shares } = await readSourceCorpus(corpus);
  const words = [...shares]
    .filter(([word, ratio]) => ratio > 0.02 && /^[a-z]{5,8}$/.test(word))
    .map(([word]) => word);

  const entrants: [ExtensionDriver, History][] = [];
  try {
    for (const size of sizes) {
      console.log(`Loading ${size.toLocaleString("en")} pages…`);
      const history: History = { sources, size, end: Date.now(), hasDetails: true };
      const driver = await ExtensionDriver.start(await ensureBrowser(family));
      entrants.push([driver, history]);
      await loadStore(driver, "wordtide", history, size);
    }
    const measurements = await interleaveRuns(
      entrants.map((entrant) =>
        timeInteractions(...entrant, shuffle(words, createSeededRandom(10))),
      ),
    );
    const times = measurements.map((namedMeasurements) =>
      summarizeByName(namedMeasurements, (all) =>
        quantile(
          all.map(({ ms }) => ms),
          0.5,
        ),
      ),
    );
    const blocks = measurements.map((namedMeasurements) =>
      summarizeByName(
        namedMeasurements.filter(({ blocked }) => blocked),
        (all) => max(all, ({ blocked }) => blocked) ?? 0,
      ),
    );
    const print = (title: string, columns: Figures[]): void => {
      console.log(title);
      printTable(Object.fromEntries(columns.map((figures, index) => [sizes[index], figures])));
    };
    print("Milliseconds until drawn", times);
    print("Longest block", blocks);
    if (process.env.BULK !== "0") {
      const bulk = await interleaveRuns(entrants.map((entrant) => timeBulkWork(...entrant)));
      for (const [index, works] of bulk.entries()) {
        console.log(`Long work at ${sizes[index]?.toLocaleString("en")} pages`);
        printTable(Object.fromEntries(works));
      }
    }
    const [largest = {}, before = {}] = times.toReversed();
    printFigures({
      worstGrowth:
        max(Object.entries(largest), ([name, time]) => time / (before[name] ?? time)) ?? 0,
      longestBlock: max(blocks.flatMap(Object.values)) ?? 0,
    });
  } finally {
    for (const [driver] of entrants) await driver.close();
  }
}

function summarizeByName(
  measurements: NamedMeasurement[],
  summarize: (measurements: NamedMeasurement[]) => number,
): Figures {
  return Object.fromEntries(rollup(measurements, summarize, ({ name }) => name));
}
