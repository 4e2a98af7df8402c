// Saves, checks or drops the pending pages that the policy has decided on, with their visit times.

import {
  createAnonymousCheckFilter,
  createPolicyChecker,
} from "../../../core/privacy/capture-policy.ts";
import { isPrivateNetworkUrl } from "../../../core/privacy/private-network.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readPolicy, readSettings } from "../../../storage/db/settings.ts";
import { FetchError, HostUnavailableError, TransientError } from "../../crawler/fetch-error.ts";
import { runAndReportErrors } from "../../maintenance/write.ts";
import { updateBadge } from "../../status/badge.ts";
import { type PendingPage, readPendingPages } from "../../status/pending-page-index.ts";
import { saveVisit } from "../save-visit.ts";
import type { SubmissionResult } from "../submission-schema.ts";
import { sendToTab } from "../tab-messages.ts";
import { clearResponseCache, restrictToPublicContent } from "./anonymous-check.ts";
import {
  dropPendingPages,
  isDeletedFromHistory,
  readPendingCapture,
  setCheckError,
} from "./pending-pages.ts";

type Action = "save" | "check" | SubmissionResult;

/** Call it after any change to the policy. A page stays pending until it is done, so a stopped worker resumes. */
export async function releasePendingPages(): Promise<void> {
  const hosts = new Set((await readPendingPages()).map(({ host }) => host));
  await Promise.all(
    [...hosts].map((host) => navigator.locks.request(`release ${host}`, () => releaseHost(host))),
  );
}

async function releaseHost(host: string): Promise<void> {
  for (let next = await findDecidedPage(host); next; next = await findDecidedPage(host)) {
    const { page, action } = next;
    const isCurrent = ({ id }: PendingPage): boolean => id === page.id;
    let report: SubmissionResult | undefined;
    try {
      report = typeof action === "string" ? await savePendingPage(page, action) : action;
      await dropPendingPages(isCurrent);
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      report = { reason: "not-public", cause: error.message };
      const isUnanswered =
        error instanceof TransientError ||
        error instanceof HostUnavailableError ||
        isPrivateNetworkUrl(new URL(page.url));
      await (isUnanswered ? setCheckError(isCurrent, error.message) : dropPendingPages(isCurrent));
    }
    if (report && page.tabId !== undefined) sendToTab(page.tabId, { time: page.time, report });
    await updateBadge();
  }
}

async function findDecidedPage(
  host: string,
): Promise<{ page: PendingPage; action: Action } | undefined> {
  const [pages, policy] = await Promise.all([readPendingPages(), runReadTransaction(readPolicy)]);
  const findDenial = createPolicyChecker({ ...policy, pausedUntil: 0 });
  const shouldCheck = createAnonymousCheckFilter(policy);
  for (const page of pages.filter((other) => other.host === host)) {
    const denial = findDenial(page.url, "signed-in");
    if (denial?.reason !== "signed-in") return { page, action: denial ?? "save" };
    if (shouldCheck(page.url) && !page.checkError) return { page, action: "check" };
  }
  return undefined;
}

/** Returns nothing if the page was dropped meanwhile. */
async function savePendingPage(
  page: PendingPage,
  action: "save" | "check",
): Promise<SubmissionResult | undefined> {
  const { time, historyLink, tabId } = page;
  // Firefox reports no deletion of single visits.
  if ((await runReadTransaction(readSettings)).mirrorsHistory && (await isDeletedFromHistory(page)))
    return { reason: "forgotten" };
  const pending = await readPendingCapture(page);
  const capture =
    pending && action === "check" ? await restrictToPublicContent(pending, time) : pending;
  if (!capture || !(await readPendingPages()).some(({ id }) => id === page.id)) return undefined;
  return saveVisit({ capture, time, historyLink, isUpdate: false, isDeferred: true }, tabId);
}

/** Checks the pages of `host` whose check could not be made. */
export async function retryAnonymousChecks(host: string): Promise<void> {
  clearResponseCache();
  await setCheckError((page) => page.host === host, undefined);
  runAndReportErrors(releasePendingPages);
}
