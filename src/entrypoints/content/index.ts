// The content script: decides when to capture, and tells the popup what became of its page.

import browser from "webextension-polyfill";
import { NavigationTracker } from "../../features/capture/navigation-tracker.ts";
import type { TabRequest } from "../../features/ingest/tab-messages.ts";

// On installation a page can get this script twice. The mark is invisible to the page itself.
const scope = globalThis as { isFollowed?: true };

if (!scope.isFollowed) {
  scope.isFollowed = true;
  const tab = new NavigationTracker();
  browser.runtime.onMessage.addListener((request, _sender, respond) => {
    tab.handleRequest(request as TabRequest);
    respond(tab.getReport());
    return true;
  });
}
