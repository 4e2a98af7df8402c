// The worker: the only writer. Listeners attach at once, as the event that woke it is waiting.

import browser, { type WebRequest } from "webextension-polyfill";
import { handleVisitRemoved, syncHistory } from "../../features/deletion/history-sync/sync.ts";
import { releasePendingPages } from "../../features/ingest/sign-in/release.ts";
import { recordHttpAuth } from "../../features/ingest/sign-in/state.ts";
import {
  invalidateHealthCache,
  runAndReportErrors,
  runMaintenance,
  write,
} from "../../features/maintenance/write.ts";
import { updateBadge } from "../../features/status/badge.ts";
import { IS_FIREFOX } from "../../platform/browser/family.ts";
import { onHealthChange } from "../../platform/browser/health.ts";
import { clearHttpAuth } from "../../storage/db/sign-ins.ts";
import { dispatch } from "./dispatch.ts";
import { injectContentScripts } from "./inject-content-scripts.ts";
import { openChoice, setDefaultSuggestion, suggestPages } from "./omnibox.ts";
import { onAlarm, scheduleAlarms } from "./schedule.ts";
import { openWelcomeOnFirstRun } from "./welcome.ts";

const NAVIGATIONS: WebRequest.RequestFilter = {
  urls: ["http://*/*", "https://*/*"],
  types: ["main_frame"],
};

browser.runtime.onMessage.addListener(dispatch);
browser.runtime.onInstalled.addListener(() =>
  Promise.all([runAndReportErrors(openWelcomeOnFirstRun), injectContentScripts()]),
);
browser.runtime.onInstalled.addListener(setDefaultSuggestion);
// This listener also makes the browser start the worker with itself.
browser.runtime.onStartup.addListener(setDefaultSuggestion);
browser.runtime.onStartup.addListener(() => runAndReportErrors(() => write(clearHttpAuth)));
browser.alarms.onAlarm.addListener((alarm) => runAndReportErrors(() => onAlarm(alarm)));
browser.history.onVisitRemoved.addListener((removal) =>
  runAndReportErrors(() => handleVisitRemoved(removal)),
);
browser.omnibox.onInputChanged.addListener(suggestPages);
browser.omnibox.onInputEntered.addListener(openChoice);
browser.webRequest.onSendHeaders.addListener(
  ({ url, requestHeaders }) => void runAndReportErrors(() => recordHttpAuth(url, requestHeaders)),
  NAVIGATIONS,
  ["requestHeaders"],
);
browser.webRequest.onHeadersReceived.addListener(
  ({ url, statusCode, responseHeaders }) =>
    void (statusCode === 401 && runAndReportErrors(() => recordHttpAuth(url, responseHeaders))),
  NAVIGATIONS,
  // Without this, Chromium hides a challenge that its network stack answers.
  IS_FIREFOX ? ["responseHeaders"] : ["responseHeaders", "extraHeaders"],
);
onHealthChange(invalidateHealthCache);
onHealthChange(() => runAndReportErrors(updateBadge));

// It may have been stopped in the middle of a history sync, a purge, a merge, a rebuild or a release.
runAndReportErrors(() =>
  scheduleAlarms().then(syncHistory).then(runMaintenance).then(releasePendingPages),
);
