// Drives the worker's handlers against the fake browser, with a clock that moves only when told.

import { vi } from "vitest";
import { dispatch } from "../../../src/entrypoints/background/dispatch.ts";
import { syncHistory } from "../../../src/features/deletion/history-sync/sync.ts";
import { releasePendingPages } from "../../../src/features/ingest/sign-in/release.ts";
import { runMaintenance } from "../../../src/features/maintenance/write.ts";
import { runWriteTransaction } from "../../../src/storage/db/database.ts";
import { writeSettings } from "../../../src/storage/db/settings.ts";
import { createCapture, eraseStore } from "../../../tools/bench/fill-store.ts";
import { createFingerprint } from "../../storage/history.ts";
import { sendAs, state } from "./fake-browser.ts";

state.onMessage = dispatch;

export const START_TIME = Date.UTC(2026, 5, 1);

export const advanceClock = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

/** Waits for the work that a message has left running. */
export async function waitForWorker() {
  await syncHistory();
  await releasePendingPages();
  await runMaintenance();
}

export async function restartBrowser() {
  state.session = {};
  await waitForWorker();
}

/** An empty database beside the browser's present history. */
export async function reinstall() {
  await eraseStore();
  await runWriteTransaction((tx) => writeSettings(tx, { installedAt: Date.now() }));
  await restartBrowser();
}

export async function resetBrowser({ isFirefox = false, history = [] } = {}) {
  vi.setSystemTime(START_TIME);
  Object.assign(state, { isFirefox, history, cookies: [] });
  await reinstall();
}

/** Opens a page as a tab does: the history records it, and the content script submits it a little later. */
export async function visitPage(url, text, fields = {}) {
  state.history.push({ url, visitTime: Date.now() - 200.25 });
  const capture = {
    ...createCapture({ url, title: "Notes", text }),
    fingerprint: createFingerprint(text),
    ...fields,
  };
  const { value, error } = await sendAs(url, {
    name: "submit",
    payload: { capture, time: Date.now(), isUpdate: false },
  });
  if (error) throw new Error(error);
  return value;
}
