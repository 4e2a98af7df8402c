// Checks who sent a message and what it holds, then hands it to the store.

import * as v from "valibot";
import browser, { type Runtime } from "webextension-polyfill";
import { getErrorMessage } from "../../core/text/error-message.ts";
import { getSite, isWithinSite } from "../../core/urls/site.ts";
import { resolveConfirmation } from "../../features/deletion/confirmation.ts";
import { requestHistoryScan, syncHistory } from "../../features/deletion/history-sync/sync.ts";
import { setRetention } from "../../features/deletion/retention.ts";
import { softDelete, undoDeletion } from "../../features/deletion/soft-delete.ts";
import { dropPendingPages } from "../../features/ingest/sign-in/pending-pages.ts";
import {
  releasePendingPages,
  retryAnonymousChecks,
} from "../../features/ingest/sign-in/release.ts";
import { resolveSignIn } from "../../features/ingest/sign-in/state.ts";
import { acceptSubmission } from "../../features/ingest/submission.ts";
import { changeSettings, setTopicHidden } from "../../features/maintenance/change-settings.ts";
import { startRebuild } from "../../features/maintenance/rebuild.ts";
import {
  clearHealthError,
  reportHealthError,
  runAndReportErrors,
  runMaintenance,
  write,
} from "../../features/maintenance/write.ts";
import {
  CONTENT_MESSAGE_SCHEMAS,
  type Envelope,
  type MessageName,
  type Payload,
  type Reply,
  UI_MESSAGE_SCHEMAS,
} from "../../features/messages/protocol.ts";
import { prepareRestore } from "../../features/transfer/backup/restore.ts";
import { restorePreferences } from "../../features/transfer/backup/restore-preferences.ts";
import { prepareBackfill } from "../../features/transfer/import/backfill-content.ts";
import { recordFetchFailure } from "../../features/transfer/import/fetch-queue.ts";
import { prepareImport } from "../../features/transfer/import/import-pages.ts";
import { saveCrawlResult, setDismissed } from "../../storage/db/crawl-results.ts";
import type { TransactionCallback } from "../../storage/db/database.ts";
import { addRules, removeRule } from "../../storage/db/rules.ts";
import { dismissReviewOffer } from "../../storage/db/sign-ins.ts";
import { alwaysKeep } from "../../storage/documents/update-page.ts";
import { scheduleAlarms } from "./schedule.ts";

type Handlers = {
  [Name in MessageName]: (
    payload: Payload<Name>,
    sender: Runtime.MessageSender,
  ) => Promise<Reply<Name>>;
};

/** For a change that sets a deadline, or shows on the icon. */
const writeAndScheduleAlarms = (callback: TransactionCallback<void>): Promise<void> =>
  write(callback).then(scheduleAlarms);

/** The next batch waits, so that segments are merged as fast as they come. */
async function writeBatch<Result>(callback: TransactionCallback<Result>): Promise<Result> {
  const result = await write(callback);
  await runMaintenance();
  return result;
}

/** For a change to the policy, which may decide on pending pages or resume the history sync. */
async function writePolicy<Result>(callback: TransactionCallback<Result>): Promise<Result> {
  const result = await write(callback);
  runAndReportErrors(releasePendingPages);
  runAndReportErrors(syncHistory);
  return result;
}

async function handleDeletion(request: Payload<"forget">): Promise<void> {
  await dropPendingPages(({ time, url }) =>
    "from" in request
      ? time >= request.from && time < request.until
      : !request.topic && (request.sites ?? []).some((site) => isWithinSite(getSite(url), site)),
  );
  await writeAndScheduleAlarms((tx) => softDelete(tx, request));
}

const handlers: Handlers = {
  submit: acceptSubmission,
  reportAccount: (signals, { url = "", tab }) => resolveSignIn(url, signals, tab),
  forget: handleDeletion,
  undoDeletion: (id) => writeAndScheduleAlarms((tx) => undoDeletion(tx, id)),
  resolveConfirmation: (response) =>
    writeAndScheduleAlarms((tx) => resolveConfirmation(tx, response)),
  setRetention: (days) => writeAndScheduleAlarms((tx) => setRetention(tx, days)),
  dismissReviewOffer: (hostHash) => write((tx) => dismissReviewOffer(tx, hostHash)),
  retryAnonymousChecks,
  scanHistory: requestHistoryScan,
  alwaysKeep: (id) => write((tx) => alwaysKeep(tx, id)),
  repair: () => write((tx) => startRebuild(tx, "repair")).then(() => clearHealthError("index")),
  runMaintenance: () => write(async () => undefined).then(runMaintenance),
  addRules: (rules) => writePolicy((tx) => addRules(tx, rules)),
  removeRule: (pattern) => writePolicy((tx) => removeRule(tx, pattern)),
  setTopicHidden: ({ label, isHidden }) => write((tx) => setTopicHidden(tx, label, isHidden)),
  changeSettings: (changes) =>
    writePolicy((tx) => changeSettings(tx, changes)).then(scheduleAlarms),
  restorePreferences: (preferences) => writePolicy((tx) => restorePreferences(tx, preferences)),
  restorePages: async ({ pages, backupPatterns }) =>
    writeBatch(await prepareRestore(pages, backupPatterns)),
  importPages: (batch) => writeBatch(prepareImport(batch)),
  backfillContent: async (fetched) => write(await prepareBackfill(fetched)),
  recordFetchFailure: (failure) => write((tx) => recordFetchFailure(tx, failure)),
  saveCrawlResult: (found) => write((tx) => saveCrawlResult(tx, found)),
  setDismissed: ({ url, isDismissed }) => write((tx) => setDismissed(tx, url, isDismissed)),
  deleteCrawlResults: (keys) => write((tx) => tx.finds.bulkDelete(keys)),
};

const MessageSchema = v.object({ name: v.string(), payload: v.unknown() });

export async function dispatch(
  message: unknown,
  sender: Runtime.MessageSender,
): Promise<Envelope<unknown>> {
  try {
    const { name, payload } = v.parse(MessageSchema, message);
    const isFromUi = sender.url?.startsWith(browser.runtime.getURL(""));
    const allowed: Record<string, v.GenericSchema> = isFromUi
      ? UI_MESSAGE_SCHEMAS
      : CONTENT_MESSAGE_SCHEMAS;
    const schema = Object.hasOwn(allowed, name) ? allowed[name] : undefined;
    if (!schema) throw new Error(`This sender may not send “${name}”.`);
    return {
      value: await handlers[name as MessageName](v.parse(schema, payload) as never, sender),
    };
  } catch (error) {
    await reportHealthError(error);
    return { error: getErrorMessage(error) };
  }
}
