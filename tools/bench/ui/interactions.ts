// Every view, search and click, through the popup, the explorer and the omnibox.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, formatIsoDay } from "../../../src/core/time/days.ts";
import type { ExtensionDriver } from "../../browser/extension-driver.ts";
import { bundle } from "../../harness/page-harness.ts";
import { timeFirstPaint } from "../store/growth.ts";
import type { History } from "../store/history.ts";
import type { Measurement, UserAction } from "./timer.inject.ts";

export interface NamedMeasurement extends Partial<Measurement> {
  name: string;
  ms: number;
}

type Measurements = AsyncGenerator<NamedMeasurement>;
type Step = [name: string | undefined, UserAction];

const ROUNDS = 7;
const OMNIBOX_WORDS = 20;
/** For what a view reads once it is drawn. */
const PAUSE_MS = 100;

/** One at a time, so that several browsers can take turns. Each word is asked once. */
export async function* timeInteractions(
  driver: ExtensionDriver,
  history: History,
  words: string[],
): Measurements {
  const rounds = [...Array(ROUNDS).keys()];
  const typing = (name: string): Step[] =>
    Array.from(words.pop() ?? "").map((_, index, letters) => [
      name,
      { type: letters.slice(0, index + 1).join("") },
    ]);
  yield* timeSteps(
    driver,
    "popup.html",
    rounds.flatMap(() => typing("popupKeystroke")),
  );
  const tour = rounds.flatMap((round): Step[] => [
    ...createViewSteps(history, round, words.pop() ?? ""),
    ...typing("keystroke"),
    [undefined, { hash: "view=welcome" }],
  ]);
  yield* timeSteps(driver, "explorer.html#view=welcome", tour);
  for (const name of rounds.flatMap(() => ["popup", "explorer"]))
    yield { name: `${name}Paint`, ms: await timeFirstPaint(driver, `${name}.html`) };
  if (driver.executable.family === "chromium")
    yield* timeOmnibox(driver, words.splice(-OMNIBOX_WORDS));
}

function createViewSteps({ size, end }: History, round: number, word: string): Step[] {
  const from = end - Math.min(size / 30, 300) * DAY_MS * (0.3 + round / 10);
  const range = (days: number): string =>
    `q=after:${formatIsoDay(from)} before:${formatIsoDay(from + days * DAY_MS)}`;
  return [
    ["topics", { hash: "q=" }],
    ["topicClick", { click: '[aria-label="Topics"] a', nth: round * 7 }],
    [undefined, { hash: "q=" }],
    ["siteClick", { click: '[aria-label="Sites"] a', nth: round }],
    [undefined, { hash: "q=" }],
    ["brush", { drag: [0.3 + round / 20, 0.5 + round / 20] }],
    ["month", { hash: range(30) }],
    ["history", { hash: "view=history" }],
    ["historyScroll", { scroll: 0.2 + round / 10 }],
    ["day", { hash: `view=history&${range(1)}` }],
    ["sites", { hash: "view=sites" }],
    ["authors", { hash: "view=authors" }],
    ["readNext", { hash: `view=next&q=${word}` }],
    ["savedText", { hash: `view=page&page=${Math.ceil((size * (round + 1)) / (ROUNDS + 1))}` }],
    ["ignored", { hash: "view=ignored" }],
    ["settings", { hash: "view=settings" }],
    [undefined, { hash: "q=" }],
    ["listScroll", { scroll: 0.2 + round / 10 }],
  ];
}

async function* timeSteps(driver: ExtensionDriver, path: string, steps: Step[]): Measurements {
  const code = await bundle(join(import.meta.dirname, "timer.inject.ts"));
  const page = await driver.open(path);
  await page.setViewport({ width: 1440, height: 900 });
  await page.evaluate(`${code};globalThis.lab = lab;0`);
  for (const [name, userAction] of steps) {
    const measurement = (await page.evaluate(
      `lab.time(${JSON.stringify(userAction)})`,
    )) as Measurement;
    await sleep(PAUSE_MS);
    if (name) yield { name, ...measurement };
  }
  await page.close();
}

/** No driver can type into the address bar, so its event is raised in the worker. */
async function* timeOmnibox(driver: ExtensionDriver, words: string[]): Measurements {
  await driver.send("runMaintenance", null);
  const worker = await driver.inspectWorker();
  for (const word of words) {
    const { result } = await worker.send("Runtime.evaluate", {
      expression: `new Promise((resolve) => {
        const start = performance.now();
        chrome.omnibox.onInputChanged.dispatch("${word}", () => resolve(performance.now() - start));
      })`,
      awaitPromise: true,
    });
    yield { name: "omnibox", ms: result.value };
  }
  await worker.detach();
}
