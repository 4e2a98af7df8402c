// What each store does, and the clock around it. This runs in the browser, beside the store.

import type { SeedPage } from "../fill-store.ts";
import { generatePage, type History } from "./history.ts";

export interface StoreAdapter {
  /** Returns any milliseconds of merging that a few hundred `add`s would not come upon. */
  load(pages: SeedPage[]): Promise<number>;
  /** In a transaction of its own, with the merging that it brings about. */
  add(page: SeedPage): Promise<void>;
  /** Ranks, reads the best pages' rows, and returns the number that match. */
  search(words: string[], isLastPrefix: boolean): Promise<number>;
  /** The leading topics of all pages, or of those with the word. Returns how many. */
  cloud(word?: string): Promise<number>;
  /** Leaves the files tidy, so that opening them needs no recovery. */
  close?(): void;
}

export type Task =
  | { kind: "begin"; history: History }
  | { kind: "load" | "add"; from: number; count: number }
  | { kind: "search"; words: string[]; isLastPrefix?: boolean }
  | { kind: "cloud"; word?: string }
  | { kind: "close" };

export interface Timing {
  ms: number;
  result: number;
}

export const RESULT_COUNT = 20;
export const TOPIC_COUNT = 100;

/** Makes `globalThis.perform`. The first task that needs the store opens it, and pays for that. */
export function registerAdapter(
  open: () => Promise<StoreAdapter>,
): (task: Task) => Promise<Timing> {
  let history: History;
  let contestant: StoreAdapter | undefined;
  const perform = async (task: Task): Promise<Timing> => {
    if (task.kind === "begin" || task.kind === "close") {
      if (task.kind === "begin") history = task.history;
      else contestant?.close?.();
      return { ms: 0, result: 0 };
    }
    const { from = 0, count = 0 } = "count" in task ? task : {};
    const pages = Array.from({ length: count }, (_, index) => generatePage(history, from + index));
    const start = performance.now();
    contestant ??= await open();
    let result = 0;
    if (task.kind === "search")
      result = await contestant.search(task.words, task.isLastPrefix ?? false);
    else if (task.kind === "cloud") result = await contestant.cloud(task.word);
    else if (task.kind === "load") result = await contestant.load(pages);
    else for (const page of pages) await contestant.add(page);
    return { ms: performance.now() - start, result };
  };
  return Object.assign(globalThis, { perform }).perform;
}
