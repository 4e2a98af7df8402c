// Fetches the text of the pages that have only a title: most visited first, several sites at once.

import { group } from "d3-array";
import PQueue from "p-queue";
import { isHomepage } from "../../core/urls/homepage.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { readPolicy } from "../../storage/db/settings.ts";
import { FetchError } from "../crawler/fetch-error.ts";
import { Fetcher } from "../crawler/fetcher.ts";
import { parseResponse } from "../crawler/parse-response.ts";
import { sendMessage } from "../messages/send.ts";
import {
  isFetchPending,
  listPendingFetches,
  type PendingFetch,
} from "../transfer/import/fetch-queue.ts";

const SITE_CONCURRENCY = 6;

/** Leaves out the pages that have failed since `startedAt`, so it goes on where that run stopped. */
export async function runBackfill(
  startedAt: number,
  stop: AbortSignal,
  onProgress: (left: number) => void,
): Promise<void> {
  const failed = new AbortController();
  const signal = AbortSignal.any([stop, failed.signal]);
  const fetcher = new Fetcher({ signal, readPolicy: () => runReadTransaction(readPolicy) });
  const pages = await listPendingFetches(startedAt);
  let left = pages.length;
  onProgress(left);

  const queue = new PQueue({ concurrency: SITE_CONCURRENCY });
  const enqueue = (pendingFetchs: PendingFetch[]): void => {
    const page = pendingFetchs.pop();
    if (!page || signal.aborted) return;
    const callback = async (): Promise<void> => {
      signal.throwIfAborted();
      await backfillPage(fetcher, page);
      onProgress(--left);
      enqueue(pendingFetchs);
    };
    queue.add(callback, { priority: page.visitCount }).catch((error) => failed.abort(error));
  };
  for (const pendingFetchs of group(pages, ({ site }) => site).values())
    enqueue(pendingFetchs.reverse());
  await queue.onIdle();
  signal.throwIfAborted();
}

async function backfillPage(
  fetcher: Fetcher,
  { id: pageId, address }: PendingFetch,
): Promise<void> {
  if (!navigator.onLine) throw new Error("this computer is offline.");
  try {
    if (new URL(address).hash) throw new FetchError("a script chooses what it shows");
    const fetched = await fetcher.fetchPage(address, async (url) => {
      if (!(await runReadTransaction((tx) => isFetchPending(tx, pageId))))
        return "it was forgotten or opened";
      return isHomepage(url) && !isHomepage(address) ? "it is only the front page" : undefined;
    });
    await sendMessage("backfillContent", { pageId, capture: await parseResponse(fetched) });
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    await sendMessage("recordFetchFailure", { pageId, cause: error.message });
  }
}
