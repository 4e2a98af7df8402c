// Fetched bytes -> the same Capture that a content script makes.

import type { Capture } from "../../core/document/capture-schema.ts";
import type { SkipReason } from "../../core/extraction/kind/skip-reason.ts";
import { classifySensitivity } from "../../core/privacy/screen/classify-private.ts";
import { capturePage } from "../../platform/capture/capture-page.ts";
import { runTimeSliced } from "../../platform/scheduling/time-slicing.ts";
import { DomWalker } from "../../platform/snapshot/walk.ts";
import { decodeHtml } from "./decode-html.ts";
import { FetchError } from "./fetch-error.ts";
import type { FetchedPage } from "./fetcher.ts";

const SKIP_MESSAGES: Record<SkipReason, string> = {
  empty: "it shows no text without scripts",
  "sign-in": "it asks to sign in",
  "search-results": "it is a list of search results",
  "not-found": "it says that it was not found",
  "bot-check": "the site wants proof that a person is asking",
  paywall: "its text is behind a paywall",
};

/** A parsed document loads nothing and runs nothing. */
export async function parseResponse(fetched: FetchedPage, linkCount?: number): Promise<Capture> {
  const page = new DOMParser().parseFromString(decodeHtml(fetched), "text/html");
  const captured = await runTimeSliced(
    capturePage(page, fetched.url, new DomWalker(page), linkCount),
  );
  if ("skipReason" in captured) throw new FetchError(SKIP_MESSAGES[captured.skipReason]);
  if (classifySensitivity(captured)) throw new FetchError("it looks private, or is a form");
  return captured;
}
