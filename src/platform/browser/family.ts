import browser from "webextension-polyfill";

export const IS_FIREFOX = browser.runtime.getURL("").startsWith("moz-");
