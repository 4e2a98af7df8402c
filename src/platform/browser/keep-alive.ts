import browser from "webextension-polyfill";

/** Database work does not reset the background worker's idle timer, but any extension API call does. */
export async function resetIdleTimer(): Promise<void> {
  await browser.runtime.getPlatformInfo();
}
