// Gives several stores the same history, and then the same tasks in turn.

import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "d3-array";
import { MAX_BATCH_SIZE } from "../../../src/storage/index/merge-policy.ts";
import type { ExtensionDriver } from "../../browser/extension-driver.ts";
import { type Figures, quantile } from "../table.ts";
import { waitForColdStorage, wakeWorker } from "./browser-state.ts";
import type { History } from "./history.ts";
import type { Queries } from "./queries.ts";
import type { Task } from "./store-adapter.ts";
import { measureDiskBytes, type Name, openStoreClient, type StoreClient } from "./store-clients.ts";

/** The last pages of a history are added one by one. */
const ADDED_SINGLY = 512;
const ADDED_PER_ROUND = 32;
/** For the browser to finish compacting what was added. */
const SETTLING_MS = 5000;

/** Returns the milliseconds a page of the large merges, which `add` must bear too. */
export async function loadStore(
  driver: ExtensionDriver,
  name: Name,
  history: History,
  loaded = history.size - ADDED_SINGLY,
): Promise<number> {
  const entrant = await openStoreClient(driver, name);
  await entrant.perform({ kind: "begin", history });
  let merging = 0;
  for (let from = 0; from < loaded; from += MAX_BATCH_SIZE) {
    const count = Math.min(MAX_BATCH_SIZE, loaded - from);
    merging += (await entrant.perform({ kind: "load", from, count })).result;
  }
  await entrant.close();
  return merging / loaded;
}

/** Milliseconds for each kind of task, and bytes a page, by store. */
export async function compareStores(
  driver: ExtensionDriver,
  merging: Map<Name, number>,
  history: History,
  { cold = [], ...warm }: Partial<Queries>,
): Promise<Record<string, Figures>> {
  const figures: Record<string, Figures> = {};
  const note = (name: Name, figure: string, value: number): void => {
    figures[name] = { ...figures[name], [figure]: value };
  };
  const entrants = new Map<Name, StoreClient>();
  const inTurn = async (tasks: Task[]): Promise<Map<Name, number[]>> => {
    const times = new Map([...entrants.keys()].map((name): [Name, number[]] => [name, []]));
    for (const task of tasks) {
      for (const [name, entrant] of entrants) {
        const { ms, result } = await entrant.perform(task);
        if (
          result === 0 &&
          (task.kind === "cloud" || (task.kind === "search" && task.words.length === 1))
        )
          throw new Error(`${name} found nothing for ${JSON.stringify(task)}.`);
        times.get(name)?.push(ms);
      }
    }
    return times;
  };

  for (const name of merging.keys()) entrants.set(name, await openStoreClient(driver, name));
  await inTurn([{ kind: "begin", history }]);
  const adds = Array.from({ length: ADDED_SINGLY / ADDED_PER_ROUND }, (_, round): Task => {
    return {
      kind: "add",
      from: history.size - ADDED_SINGLY + round * ADDED_PER_ROUND,
      count: ADDED_PER_ROUND,
    };
  });
  for (const [name, times] of await inTurn(adds))
    note(name, "add", sum(times) / ADDED_SINGLY + (merging.get(name) ?? 0));
  await sleep(SETTLING_MS);
  for (const [figure, tasks] of Object.entries(warm))
    for (const [name, times] of await inTurn(tasks)) note(name, figure, quantile(times, 0.5));
  for (const entrant of entrants.values()) await entrant.close();

  for (const name of merging.keys()) {
    if (cold.length > 0) {
      const rest = (): Promise<void> => waitForColdStorage(driver);
      note(name, "cold", await timeCold(driver, name, cold, rest));
      note(name, "coldWhileBrowsing", await timeCold(driver, name, cold, () => wakeWorker(driver)));
    }
    note(name, "disk", measureDiskBytes(driver, name) / history.size);
  }
  return figures;
}

async function timeCold(
  driver: ExtensionDriver,
  name: Name,
  tasks: Task[],
  prepare: () => Promise<void>,
): Promise<number> {
  const times: number[] = [];
  for (const task of tasks) {
    const entrant = await openStoreClient(driver, name);
    await prepare();
    times.push((await entrant.perform(task)).ms);
    await entrant.close();
  }
  return quantile(times, 0.5);
}
