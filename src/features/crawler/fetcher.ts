// Fetches pages politely. Every request passes every guard, each step of a redirect too.

import type { Policy } from "../../core/privacy/capture-policy.ts";
import { createFetchPolicyChecker, type FetchDenyReason } from "../../core/privacy/fetch-policy.ts";
import { compileAlternation } from "../../core/text/any-of.ts";
import {
  FetchError,
  HostUnavailableError,
  TransientError,
  UrlDisallowedError,
} from "./fetch-error.ts";
import { requestUrl } from "./http-client.ts";
import type { AcceptOptions, FetchResponse } from "./http-types.ts";
import { delayNextRequest, withHostLock } from "./rate-limiter.ts";
import { parseRobots, type Robots } from "./robots.ts";

export interface FetcherOptions {
  signal: AbortSignal;
  /** Asked before each request, as the user may add a rule meanwhile. */
  readPolicy(): Promise<Policy>;
  /** One request for a page that the user has just opened. It is no crawl, so robots.txt is not read. */
  isRevisit?: boolean;
  delayMs?: number;
  timeoutMs?: number;
}

export interface FetchedPage {
  /** After any redirects. */
  url: string;
  bytes: Uint8Array;
  contentType: string;
}

/** Says why a URL is not to be asked for, beyond what holds for all. */
type UrlFilter = (url: string) => Promise<string | undefined>;

type Check = (url: string) => Promise<void>;

const DELAY_MS = 1000;
const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 5;
const MAX_ATTEMPTS = 3;
/** When a site says "too many" and not for how long; it doubles with each try. */
const BACK_OFF_MS = 15_000;

const PAGE_ACCEPT_OPTIONS: AcceptOptions = {
  accept: "text/html, application/xhtml+xml",
  type: /^\s*(text\/html|application\/xhtml\+xml)\s*(;|,|$)/i,
  maxBytes: 5_000_000,
};
/** RFC 9309 asks that 500 KiB be read. */
const ROBOTS_ACCEPT_OPTIONS: AcceptOptions = {
  accept: "text/plain, */*",
  type: /^/,
  maxBytes: 512_000,
};
const NOT_HTML = compileAlternation(
  "\\.([tx]?gz|zip|bz2|xz|7z|rar|tar|iso|exe|msi|dmg|deb|rpm|apk)$",
  "\\.(png|jpe?g|gif|webp|avif|svg|ico|mp[34]|m4[av]|ogg|wav|webm|mov|woff2?)$",
  "\\.(pdf|docx?|xlsx?|pptx?|epub|css|csv|xml|rss|atom|json|txt)$",
);
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const SIGN_IN_PATH = /\/((user|wp)[_-]?)?(log|sign)[_-]?in(\.\w+)?\/?$/i;

const DENY_MESSAGES: Record<FetchDenyReason, string> = {
  "not-web": "it is no web address",
  local: "it is a local or private address",
  ignored: "a rule keeps it out",
  private: "its address looks private",
  action: "its address looks like an action, such as signing in or out",
  token: "its address carries a token",
};

const STATUS_MESSAGES: Record<number, string> = {
  401: "it needs a sign-in (401)",
  403: "the site refuses to give it (403)",
  404: "the site shows no such page (404)",
  410: "it is no longer there (410)",
};

export const isFileUrl = (url: string): boolean => NOT_HTML.test(new URL(url).pathname);

export class Fetcher {
  private readonly fetcherOptions: FetcherOptions;
  /** By origin, for this run. */
  private readonly robots = new Map<string, Promise<Robots>>();
  private readonly delays = new Map<string, number>();

  constructor(fetcherOptions: FetcherOptions) {
    this.fetcherOptions = fetcherOptions;
  }

  async fetchPage(startUrl: string, urlFilter?: UrlFilter): Promise<FetchedPage> {
    const [url, { status, headers, body, isCut }] = await this.followRedirects(
      startUrl,
      PAGE_ACCEPT_OPTIONS,
      async (url) => {
        const cause = isFileUrl(url) ? "it is not an HTML page" : await urlFilter?.(url);
        if (cause) throw new UrlDisallowedError(cause);
        if (!this.fetcherOptions.isRevisit && (await this.getRobots(url)).forbids(url))
          throw new UrlDisallowedError("the site’s robots.txt forbids it");
      },
    );
    if (status >= 500) throw new TransientError(`the site answered ${status}`);
    if (status >= 300 || status === 204)
      throw new FetchError(STATUS_MESSAGES[status] ?? `the site answered ${status}`);
    if (!body) throw new FetchError("it is not an HTML page");
    if (isCut) throw new FetchError(`it is larger than ${PAGE_ACCEPT_OPTIONS.maxBytes / 1e6} MB`);
    return { url, bytes: body, contentType: headers.get("content-type") ?? "" };
  }

  private async followRedirects(
    startUrl: string,
    wanted: AcceptOptions,
    check?: Check,
  ): Promise<[string, FetchResponse]> {
    let url = startUrl;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      url = url.replace(/#.*/, "");
      try {
        await this.checkUrl(url);
        await check?.(url);
      } catch (error) {
        if (redirects === 0 || !(error instanceof FetchError)) throw error;
        throw new FetchError(`it leads elsewhere, and there ${error.message}`);
      }
      const reply = await this.request(url, wanted, check);
      if (reply.status !== 300) return [url, reply];
      const next = reply.location && URL.parse(reply.location, url);
      if (!next) throw new FetchError("it redirects to no address");
      if (SIGN_IN_PATH.test(next.pathname)) throw new FetchError("it leads to a sign-in page");
      url = next.href;
    }
    throw new FetchError(`it redirects more than ${MAX_REDIRECTS} times`);
  }

  private async checkUrl(url: string): Promise<void> {
    const policy = await this.fetcherOptions.readPolicy();
    // Allowing one page of a site cannot be meant to keep its robots.txt from being read.
    const isRobots = url.endsWith("/robots.txt");
    const objection = createFetchPolicyChecker({
      ...policy,
      onlyAllowed: policy.onlyAllowed && !isRobots,
    })(url);
    // The response decides whether `/psf/requests` is private. A UUID may be a secret link's key.
    if (objection === "private" && this.fetcherOptions.isRevisit && !UUID.test(url)) return;
    if (objection) throw new UrlDisallowedError(DENY_MESSAGES[objection]);
  }

  private async request(url: string, wanted: AcceptOptions, check?: Check): Promise<FetchResponse> {
    const maxTries = this.fetcherOptions.isRevisit ? 1 : MAX_ATTEMPTS;
    for (let tries = 0; tries < maxTries; tries++) {
      const reply = await withHostLock(url, this.fetcherOptions.signal, async () => {
        // Again, as the wait may have been long.
        await this.checkUrl(url);
        await check?.(url);
        const reply = await this.requestWithTimeout(url, wanted);
        const rest = getRetryDelay(reply, BACK_OFF_MS * 2 ** tries);
        if (rest === undefined) return reply;
        delayNextRequest(url, rest);
        return undefined;
      });
      if (reply) return reply;
    }
    delayNextRequest(url, BACK_OFF_MS * 2 ** (maxTries + 2));
    throw new HostUnavailableError("the site says that it is asked too often");
  }

  private async requestWithTimeout(url: string, wanted: AcceptOptions): Promise<FetchResponse> {
    const { signal, delayMs = DELAY_MS, timeoutMs = TIMEOUT_MS } = this.fetcherOptions;
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      return await requestUrl(url, wanted, AbortSignal.any([signal, timeout]));
    } catch {
      signal.throwIfAborted();
      throw new TransientError(
        timeout.aborted
          ? `it took more than ${timeoutMs / 1000} seconds`
          : "the site could not be reached",
      );
    } finally {
      delayNextRequest(url, Math.max(delayMs, this.delays.get(new URL(url).origin) ?? 0));
    }
  }

  private getRobots(url: string): Promise<Robots> {
    const { origin } = new URL(url);
    const robots = this.robots.get(origin) ?? this.readRobots(origin);
    this.robots.set(origin, robots);
    return robots;
  }

  /** By RFC 9309, a file that is not there allows all, and one that cannot be had allows nothing. */
  private async readRobots(origin: string): Promise<Robots> {
    const url = `${origin}/robots.txt`;
    const [, { status, body }] = await this.followRedirects(url, ROBOTS_ACCEPT_OPTIONS).catch(
      (error) => {
        if (!(error instanceof FetchError) || error instanceof HostUnavailableError) throw error;
        throw new HostUnavailableError(`its robots.txt was not read: ${error.message}`);
      },
    );
    if (status >= 500)
      throw new HostUnavailableError(`its robots.txt was not read: the site answered ${status}`);
    const robots = parseRobots(url, new TextDecoder().decode(body));
    this.delays.set(origin, robots.delayMs);
    delayNextRequest(url, robots.delayMs);
    return robots;
  }
}

/** Undefined unless the site asks to be tried later. */
function getRetryDelay({ status, headers }: FetchResponse, otherwise: number): number | undefined {
  const told = headers.get("retry-after")?.trim();
  if (status !== 429 && !(status === 503 && told)) return undefined;
  const rest = /^\d+$/.test(told ?? "") ? Number(told) * 1000 : Date.parse(told ?? "") - Date.now();
  return Number.isNaN(rest) ? otherwise : rest;
}
