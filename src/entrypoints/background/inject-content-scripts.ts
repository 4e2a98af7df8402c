import browser from "webextension-polyfill";

/** Chromium gives content scripts only to pages that load after the extension does. */
export async function injectContentScripts(): Promise<void> {
  const tabs = await browser.tabs.query({ url: ["http://*/*", "https://*/*"], discarded: false });
  // Some tabs, such as the browser's store, refuse every extension.
  await Promise.allSettled(
    tabs.map(
      ({ id }) =>
        id && browser.scripting.executeScript({ target: { tabId: id }, files: ["content.js"] }),
    ),
  );
}
