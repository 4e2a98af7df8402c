// `npm run bench -- spider`. With `TRIALS=1` it follows the topics that are for tuning.

import { join } from "node:path";
import { sum } from "d3-array";
import weights from "../../../src/core/links/links.weights.json" with { type: "json" };
import { computeMargin } from "../../../src/core/ml/linear-svm.ts";
import { ExtensionDriver } from "../../browser/extension-driver.ts";
import { ensureBrowser } from "../../browser/find.ts";
import { bundle } from "../../harness/page-harness.ts";
import { computeAuc, readLinkExamples } from "../../train/links/examples.ts";
import { type Figures, printFigures } from "../table.ts";
import { MANUALS, readManual } from "./manuals.ts";

const FETCHES = 40;
const ON_TOPIC = 5;

/** By the page's whole text, and with none of Wordtide's code. */
function isOnTopic(html: string, topic: string): boolean {
  const text = html.replace(/<(head|script|style)\b.*?<\/\1>|<[^>]*>/gs, " ");
  return (
    (text.match(new RegExp(`\\b${topic.replace(" ", "\\s+")}s?\\b`, "gi"))?.length ?? 0) >= ON_TOPIC
  );
}

export async function run(corpus: string): Promise<void> {
  const driver = await ExtensionDriver.start(await ensureBrowser("chromium"));
  const rows: Record<string, Figures> = {};
  try {
    const tab = await driver.open("explorer.html#view=welcome");
    await tab.evaluate(await bundle(join(import.meta.dirname, "crawl.inject.ts")));
    for (const manual of MANUALS) {
      const pages = readManual(manual);
      for (const [url, html] of pages) driver.proxy.serve(url, html);
      const crawl = async (
        name: string,
        topic = "",
      ): Promise<[fetched: string[], kept: string[]]> => {
        driver.proxy.log.length = 0;
        const retained = await tab.evaluate(
          `lab.${name}(...${JSON.stringify([manual.home, FETCHES, topic])})`,
        );
        return [
          driver.proxy.requests.filter((url) => pages.has(url)).slice(0, FETCHES),
          retained as string[],
        ];
      };
      const [broad] = await crawl("crawlBreadthFirst");
      for (const topic of process.env.TRIALS ? manual.trials : manual.topics) {
        const count = (urls: string[]): number =>
          urls.filter((url) => isOnTopic(pages.get(url) ?? "", topic)).length;
        const [fetched, retained] = await crawl("followTopic", topic);
        rows[`${manual.debian}: ${topic}`] = {
          wordtide: count(fetched),
          breadthFirst: count(broad),
          possible: Math.min(FETCHES - 1, count([...pages.keys()])),
          kept: retained.length,
          keptOnTopic: count(retained),
        };
        if (process.env.DEBUG)
          console.log(
            topic,
            fetched
              .map((url) => url.slice(manual.home.length) + (count([url]) ? "+" : ""))
              .join(" "),
          );
      }
    }
  } finally {
    await driver.close();
  }
  console.table(rows);
  const total = (column: string): number => sum(Object.values(rows), (row) => row[column]);
  const links = process.env.TRIALS ? [] : await readLinkExamples(corpus, "check");
  printFigures({
    harvestVsBreadthFirst: total("wordtide") / total("breadthFirst"),
    bestPossible: total("possible") / total("breadthFirst"),
    keptOnTopic: total("keptOnTopic") / total("kept"),
    linkArea: computeAuc(links, ({ values }) => computeMargin(weights, values)),
    textAloneArea: computeAuc(links, ({ values }) => values.topicInText),
  });
}
