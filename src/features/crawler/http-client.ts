// One request, and no redirect followed.

import browser, { type WebRequest } from "webextension-polyfill";
import { sendRequest } from "./http-request.ts";
import type {
  AcceptOptions,
  FetchRequest,
  FetchResponse,
  SerializedResponse,
} from "./http-types.ts";

const LOCATION_WAIT_MS = 2000;

export async function requestUrl(
  url: string,
  wanted: AcceptOptions,
  signal: AbortSignal,
): Promise<FetchResponse> {
  // `fetch` does not tell where a redirect leads without going there, but the browser does.
  const { promise: redirected, resolve } = Promise.withResolvers<string | undefined>();
  const onHeaders = ({
    url: asked,
    responseHeaders = [],
  }: WebRequest.OnHeadersReceivedDetailsType): void => {
    if (asked === url) resolve(responseHeaders.find(({ name }) => /^location$/i.test(name))?.value);
  };
  const onRedirect = ({
    url: asked,
    redirectUrl,
  }: WebRequest.OnBeforeRedirectDetailsType): void => {
    if (asked === url) resolve(redirectUrl);
  };
  const { onHeadersReceived, onBeforeRedirect } = browser.webRequest;
  const { protocol, hostname } = new URL(url);
  const filter: WebRequest.RequestFilter = {
    urls: [`${protocol}//${hostname}/*`],
    types: ["xmlhttprequest"],
  };
  onHeadersReceived.addListener(onHeaders, filter, ["responseHeaders"]);
  onBeforeRedirect.addListener(onRedirect, filter);
  try {
    // Any answer of the browser's shows that it has taken the listeners.
    await browser.runtime.getPlatformInfo();
    const { isRedirect, ...response } = await requestInWorker({ url, wanted }, signal);
    const headers = new Headers(response.headers);
    if (!isRedirect) return { ...response, headers, location: undefined };
    setTimeout(resolve, LOCATION_WAIT_MS);
    return { status: 300, headers, location: await redirected, body: undefined, isCut: false };
  } finally {
    onHeadersReceived.removeListener(onHeaders);
    onBeforeRedirect.removeListener(onRedirect);
  }
}

async function requestInWorker(
  order: FetchRequest,
  signal: AbortSignal,
): Promise<SerializedResponse> {
  signal.throwIfAborted();
  // Chromium's background is a worker already, and cannot start another.
  if (typeof Worker === "undefined") return sendRequest(order.url, order.wanted, signal);
  const worker = new Worker("/fetch-worker.js");
  const { promise, resolve, reject } = Promise.withResolvers<SerializedResponse>();
  worker.onmessage = ({ data }) =>
    data ? resolve(data) : reject(new Error("The request failed."));
  worker.onerror = reject;
  signal.addEventListener("abort", reject);
  worker.postMessage(order);
  try {
    return await promise;
  } finally {
    signal.removeEventListener("abort", reject);
    worker.terminate();
  }
}
