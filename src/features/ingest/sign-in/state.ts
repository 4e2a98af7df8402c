// Decides whether the user is signed in at a page's host, and remembers it for pages that show no sign.

import browser, { type Tabs, type WebRequest } from "webextension-polyfill";
import { hash52 } from "../../../core/ml/hash.ts";
import { checkCapturePolicy } from "../../../core/privacy/capture-policy.ts";
import { type CookieInfo, selectSessionCookies } from "../../../core/privacy/sign-in/cookies.ts";
import { detectSignIn } from "../../../core/privacy/sign-in/detect.ts";
import type { AccountSignals } from "../../../core/privacy/sign-in/signals.ts";
import { getHost } from "../../../core/urls/site.ts";
import { IS_FIREFOX } from "../../../platform/browser/family.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { readPolicy } from "../../../storage/db/settings.ts";
import { readSignIn, updateSignIn } from "../../../storage/db/sign-ins.ts";
import { write } from "../../maintenance/write.ts";

/** Chromium hides the `Authorization` header that it adds itself, so the challenge counts too. */
export async function recordHttpAuth(
  url: string,
  headers: WebRequest.HttpHeaders = [],
): Promise<void> {
  if (!headers.some(({ name }) => /^(authorization|www-authenticate)$/i.test(name))) return;
  const host = getHost(url);
  if (!(await runReadTransaction((tx) => readSignIn(tx, host)))?.usesHttpAuth)
    await write((tx) => updateSignIn(tx, host, { usesHttpAuth: true }));
}

/** `signals` is undefined for a document that is not HTML. */
export async function resolveSignIn(
  url: string,
  signals: AccountSignals | undefined,
  tab: Tabs.Tab | undefined,
): Promise<boolean> {
  const host = getHost(url);
  const [cookies, [stored, policy]] = await Promise.all([
    readCookies({ url }, tab),
    runReadTransaction((tx) => Promise.all([readSignIn(tx, host), readPolicy(tx)])),
  ]);
  if (stored?.usesHttpAuth) return true;
  const evidence = signals ? detectSignIn(signals, cookies) : "unknown";
  if (evidence === "signed-in") {
    const cookieHashes = hashNames(selectSessionCookies(cookies));
    const isRemembered =
      stored?.isActive && cookieHashes.every((hash) => stored.cookieHashes.includes(hash));
    const hasCredentials = cookieHashes.length > 0 || signals?.hasStoredToken;
    // Nothing is stored of a page that a rule covers, or during a pause.
    if (hasCredentials && !isRemembered && !checkCapturePolicy(url, policy))
      await write((tx) => updateSignIn(tx, host, { isActive: true, cookieHashes }));
    return true;
  }
  if (!stored?.isActive) return false;

  const hasSession = (candidates: CookieInfo[]): boolean =>
    stored.cookieHashes.length === 0
      ? signals?.hasStoredToken !== false
      : hashNames(candidates).some((hash) => stored.cookieHashes.includes(hash));
  const isInSession = hasSession(cookies);
  if (isInSession && evidence === "unknown") return true;
  // A page outside the cookies' path, or in another container, says nothing about the session.
  if (isInSession || !hasSession(await readCookies({ domain: new URL(url).hostname }, undefined)))
    await write((tx) => updateSignIn(tx, host, { isActive: false, cookieHashes: [] }));
  return false;
}

const hashNames = (cookies: CookieInfo[]): number[] => cookies.map(({ name }) => hash52(name));

async function readCookies(
  filter: { url: string } | { domain: string },
  tab: Tabs.Tab | undefined,
): Promise<CookieInfo[]> {
  // An empty partition key matches every partition, and a null first-party domain every domain.
  const scope = IS_FIREFOX ? { storeId: tab?.cookieStoreId, firstPartyDomain: null as never } : {};
  const cookies = await browser.cookies.getAll({ ...filter, ...scope, partitionKey: {} });
  return cookies.map(({ name, httpOnly }) => ({ name, httpOnly }));
}
