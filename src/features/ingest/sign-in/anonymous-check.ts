// Requests a signed-in page once more without credentials, and keeps only what that response holds too.

import { LRUCache } from "lru-cache";
import type { Capture } from "../../../core/document/capture-schema.ts";
import { BOT_CHECK, SIGN_IN } from "../../../core/extraction/kind/skip-patterns.ts";
import { redact } from "../../../core/privacy/redact.ts";
import {
  type AnonymousPage,
  intersectWithAnonymousPage,
} from "../../../core/privacy/sign-in/public-text.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readPolicy } from "../../../storage/db/settings.ts";
import { FetchError } from "../../crawler/fetch-error.ts";
import { Fetcher } from "../../crawler/fetcher.ts";
import { parseAnonymousPage } from "../../crawler/parse-anonymous-page.ts";
import { findPagesByUrl } from "../resolve-page.ts";

/** A page with less text is the shell of an application that renders by script. */
const MAX_SHELL_TEXT_LENGTH = 200;

/** So that the captures of one visit, and the waiting visits of one URL, share a request. */
const responses = new LRUCache<string, Promise<AnonymousPage>>({ max: 8, ttl: 60_000 });

export const clearResponseCache = (): void => responses.clear();

/** Throws `FetchError`, with the cause for the user, if the response proves nothing. */
export async function restrictToPublicContent(
  capture: Capture,
  time: number,
): Promise<Capture | undefined> {
  const url = capture.url.replace(/#.*/, "");
  // What a page adds late in a visit came by script, and is not worth a second request.
  if (!responses.has(url) && (await isVisitSaved(capture.url, time))) return undefined;
  const response = responses.get(url) ?? fetchAnonymously(url);
  responses.set(url, response, { noUpdateTTL: true });
  const page = await response;
  const publicCapture = intersectWithAnonymousPage(capture, page);
  if (!publicCapture) throw new FetchError(explainMismatch(page));
  return { ...publicCapture, sensitivity: undefined };
}

async function isVisitSaved(url: string, time: number): Promise<boolean> {
  return (await runReadTransaction((tx) => findPagesByUrl(tx, url))).some(({ visits }) =>
    visits.includes(time),
  );
}

async function fetchAnonymously(url: string): Promise<AnonymousPage> {
  const fetcher = new Fetcher({
    signal: new AbortController().signal,
    readPolicy: () => runReadTransaction(readPolicy),
    isRevisit: true,
  });
  const page = parseAnonymousPage(await fetcher.fetchPage(url));
  // The capture is redacted, so the two must be compared that way.
  return { ...page, title: redact(page.title), text: redact(page.text) };
}

function explainMismatch({ title, text, hasPasswordField }: AnonymousPage): string {
  if (hasPasswordField || SIGN_IN.test(title)) return "it asks to sign in";
  if (text.trim().length < MAX_SHELL_TEXT_LENGTH && !BOT_CHECK.test(title))
    return "it shows no text without scripts";
  return BOT_CHECK.test(title)
    ? "the site wants proof that a person is asking"
    : "it shows other text";
}
