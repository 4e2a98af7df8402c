// Puts each store into a tab of its own in one browser, and hands it tasks.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import type { ExtensionDriver } from "../../browser/extension-driver.ts";
import { bundle } from "../../harness/page-harness.ts";
import { SQLITE } from "../../paths.ts";
import type { Task, Timing } from "./store-adapter.ts";

export interface StoreClient {
  perform(task: Task): Promise<Timing>;
  close(): Promise<void>;
}

export type Name = "wordtide" | "sqlite" | "multi-entry";

/** Where the browser keeps each one's data. */
const DATA_DIRECTORIES: Record<Name, RegExp> = {
  wordtide: /IndexedDB.chrome-extension_|moz-extension.*idb/,
  sqlite: /File System/,
  "multi-entry": /IndexedDB.https_multi-entry/,
};

const RELAY = `<script>
  const worker = new Worker("/probe.js", { type: "module" });
  globalThis.perform = (task) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
    worker.postMessage(task);
  });
</script>`;

/** A tab in the background gets less of the processor. */
const OWN_WINDOW = { type: "window" } as const;

const probes = new Map<Name, string>();

/** In a new tab, so with nothing opened, compiled or cached by the page. */
export async function openStoreClient(driver: ExtensionDriver, name: Name): Promise<StoreClient> {
  const code = probes.get(name) ?? (await bundle(join(import.meta.dirname, `${name}.inject.ts`)));
  probes.set(name, code);
  const tab = await (name === "wordtide"
    ? driver.openFile("icons/16.png", OWN_WINDOW)
    : openSite(driver, name, code));
  if (name !== "sqlite") await tab.evaluate(`${code};0`);
  const perform = (task: Task): Promise<Timing> =>
    tab.evaluate(`perform(${JSON.stringify(task)})`) as Promise<Timing>;
  return { perform, close: () => perform({ kind: "close" }).then(() => tab.close()) };
}

async function openSite(driver: ExtensionDriver, name: Name, code: string): Promise<Page> {
  const origin = `https://${name}.example`;
  const serve = (path: string, type: string, body: string | Uint8Array): void => {
    // Isolation gives the page a finer clock.
    const isolation = {
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    };
    driver.proxy.serve(origin + path, { body, headers: { "content-type": type, ...isolation } });
  };
  serve("/", "text/html", name === "sqlite" ? RELAY : "<p>");
  serve("/probe.js", "text/javascript", code);
  for (const file of readdirSync(SQLITE)) {
    const type = file.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    serve(`/${file}`, type, readFileSync(join(SQLITE, file)));
  }
  const tab = await driver.launched.browser.newPage(OWN_WINDOW);
  await tab.goto(origin);
  return tab;
}

/** All that is on disk, with whatever the browser has not compacted yet. */
export function measureDiskBytes({ profile }: ExtensionDriver, name: Name): number {
  return readdirSync(profile, { recursive: true, encoding: "utf8" })
    .filter((path) => DATA_DIRECTORIES[name].test(path))
    .map((path) => statSync(join(profile, path), { throwIfNoEntry: false }))
    .reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);
}
