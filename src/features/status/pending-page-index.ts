// The index of the signed-in pages that wait for the user's answer. It is in `storage.session`,
// which is memory that outlives the worker but not the browser. The worker writes it; the UI reads it.

import browser from "webextension-polyfill";
import type { HistoryLink } from "../../storage/db/visit-records.ts";

export interface PendingPage {
  /** The storage key of its compressed capture. */
  id: string;
  url: string;
  host: string;
  time: number;
  historyLink: HistoryLink | undefined;
  tabId: number | undefined;
  byteCount: number;
  /** Why its anonymous check could not be made. It then waits for the user again. */
  checkError?: string | undefined;
  /** Older pages of its host were dropped at the memory limit. */
  followsEviction?: boolean | undefined;
}

export async function readPendingPages(): Promise<PendingPage[]> {
  return ((await browser.storage.session.get("pendingPages")).pendingPages ?? []) as PendingPage[];
}

/** Returns the function that removes the listener. */
export function onPendingPagesChange(listener: () => void): () => void {
  const { onChanged } = browser.storage.session;
  const handleChange = (changes: object): void => void ("pendingPages" in changes && listener());
  onChanged.addListener(handleChange);
  return () => onChanged.removeListener(handleChange);
}
