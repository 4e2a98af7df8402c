// Compares a batch of pages with the browser's history, and writes the result in one transaction.

import {
  classifyRemoval,
  dependsOnOlderVisits,
  type RemovalAction,
  type RemovalContext,
} from "../../../core/privacy/classify-history-removal.ts";
import { IS_FIREFOX } from "../../../platform/browser/family.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { getVisitRecords } from "../../../storage/db/visit-records.ts";
import { purgeListedVisits } from "../../../storage/documents/purge.ts";
import { unlinkVisits } from "../../../storage/documents/update-visits.ts";
import { hasVisitBefore, readVisitStates } from "../../ingest/history-lookup.ts";
import { write } from "../../maintenance/write.ts";
import { requestConfirmation } from "../confirmation.ts";

export const BATCH_SIZE = 200;

export interface Candidate {
  page: Page;
  /** The URLs under which the history has, or had, the page. */
  historyUrls: string[];
}

interface PageResult extends RemovalAction {
  pageId: number;
  unlinked: number[];
}

export async function reconcilePages(
  candidates: readonly Candidate[],
  trigger: RemovalContext["trigger"],
): Promise<void> {
  const results = await Promise.all(candidates.map((candidate) => comparePage(candidate, trigger)));
  const collect = (select: (result: PageResult) => number[]): Map<number, number[]> =>
    new Map(
      results.flatMap((result) =>
        select(result).length > 0 ? [[result.pageId, select(result)]] : [],
      ),
    );
  if (results.every(({ unlinked, confirmation }) => unlinked.length === 0 && !confirmation)) return;
  await write(async (tx) => {
    // The user may have switched it off during the lookups.
    const { mirrorsHistory, needsHistoryBaseline } = await readSettings(tx);
    if (trigger !== "baseline" && (!mirrorsHistory || needsHistoryBaseline)) return;
    await purgeListedVisits(
      tx,
      collect(({ erased }) => erased),
    );
    await unlinkVisits(
      tx,
      collect(({ unlinked }) => unlinked),
    );
    for (const reason of ["deleted", "missing", "removed"] as const) {
      const times = collect(({ confirmation }) =>
        confirmation?.question === reason ? confirmation.times : [],
      );
      await requestConfirmation(tx, reason, times);
    }
  });
}

async function comparePage(
  { page, historyUrls }: Candidate,
  trigger: RemovalContext["trigger"],
): Promise<PageResult> {
  const context = {
    trigger,
    url: historyUrls[0] ?? page.address,
    now: Date.now(),
    expiresByAge: !IS_FIREFOX,
  };
  const records = getVisitRecords(page);
  const lookup = {
    key: page.key,
    urls: [page.address, ...historyUrls],
    wasReported: trigger === "event",
  };
  const states = await readVisitStates(lookup, records);
  const statuses = await Promise.all(
    records.map(async ({ time, browserTime = time }, index) => {
      const state = states[index] ?? "untracked";
      const needsLookup = state === "missing" && dependsOnOlderVisits(time, context);
      return { time, state, hasOlder: needsLookup && (await hasVisitBefore(browserTime)) };
    }),
  );
  // Each loss is handled once, so that a visit which is kept now is never erased by a later event.
  const unlinked = records.filter(({ isLinked }, index) => isLinked && states[index] !== "present");
  return {
    pageId: page.id,
    ...classifyRemoval(statuses, context),
    unlinked: unlinked.map(({ time }) => time),
  };
}
