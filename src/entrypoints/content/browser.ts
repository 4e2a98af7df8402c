// Stands in for webextension-polyfill in the content script, which every page pays for. Both browsers
// give promises for the one call that it makes.

import type { Browser } from "webextension-polyfill";

export default (globalThis as unknown as { chrome: Browser }).chrome;
