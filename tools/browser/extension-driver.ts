// Someone who reads pages in a browser with Wordtide, all through the loopback proxy.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, CreatePageOptions, Page } from "puppeteer-core";
import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { TabReport } from "../../src/features/ingest/tab-messages.ts";
import type { Envelope, MessageName, Payload } from "../../src/features/messages/protocol.ts";
import type { Executable } from "./find.ts";
import { type Launched, launch } from "./launch.ts";
import { type LoopbackProxy, startProxy } from "./proxy.ts";

/** In functions that run inside the extension's pages. */
declare const chrome: ExtensionApi;

interface Setup {
  headless?: boolean;
  /** A directory to install in place of the built extension. */
  extension?: string;
  beforeInstalling?(browser: Browser, proxy: LoopbackProxy): Promise<void>;
}

/** A view that has read and drawn all that it shows. */
export const LOADED_SELECTOR = 'main[aria-busy="false"]:not(:has([aria-busy="true"]))';

const TIMEOUT_MS = 30_000;

export class ExtensionDriver {
  readonly executable: Executable;
  readonly proxy: LoopbackProxy;
  private readonly setup: Setup;
  launched!: Launched;
  origin!: string;
  /** The tab that is read in. */
  tab!: Page;
  /** An extension page that does nothing, from which extension APIs can be called. */
  extensionPage!: Page;
  readonly profile = mkdtempSync(join(tmpdir(), "wordtide-"));

  private constructor(executable: Executable, proxy: LoopbackProxy, setup: Setup) {
    this.executable = executable;
    this.proxy = proxy;
    this.setup = setup;
  }

  static async start(executable: Executable, setup: Setup = {}): Promise<ExtensionDriver> {
    const driver = new ExtensionDriver(executable, await startProxy(), setup);
    await driver.launch(setup.beforeInstalling);
    await driver.closeWelcome();
    return driver;
  }

  /** Opens the page and waits until Wordtide has dealt with it. */
  async visit(url: string): Promise<TabReport> {
    await this.tab.bringToFront();
    await this.tab.goto(url, { waitUntil: "domcontentloaded" });
    return waitUntil(`Wordtide to deal with ${url}`, async () => {
      const report = await this.report();
      return report && !("reason" in report && /^(waiting|checking)$/.test(report.reason))
        ? report
        : undefined;
    });
  }

  /** What the active tab's content script says became of its page. */
  report(): Promise<TabReport | undefined> {
    return this.extensionPage.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
      return chrome.tabs
        .sendMessage<string, TabReport>(tab?.id ?? -1, "report")
        .catch(() => undefined);
    });
  }

  /** Sends the worker what Wordtide's own pages would. */
  async send<Name extends MessageName>(name: Name, payload: Payload<Name>): Promise<void> {
    const reply = (await this.extensionPage.evaluate(
      `chrome.runtime.sendMessage(${JSON.stringify({ name, payload })})`,
    )) as Envelope<unknown>;
    if ("error" in reply) throw new Error(reply.error);
  }

  /** Opens one of Wordtide's pages in a new tab, and waits until it has loaded its data. */
  async open(path: string): Promise<Page> {
    const page = await this.openFile(path);
    await page.waitForSelector(LOADED_SELECTOR);
    return page;
  }

  /** Chromium only. The worker must be awake, and stays so until the session is detached. */
  async inspectWorker(): Promise<CDPSession> {
    const root = await this.launched.browser.target().createCDPSession();
    return waitUntil("the worker", async () => {
      const { targetInfos } = await root.send("Target.getTargets");
      const target = targetInfos.find(({ url }) => url === `${this.origin}/background.js`);
      return target && root.connection()?.createSession(target);
    });
  }

  /** Chromium only. */
  async stopWorker(): Promise<void> {
    const session = await this.extensionPage.createCDPSession();
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    await session.detach();
  }

  async restart(meanwhile?: () => unknown): Promise<void> {
    await this.quit();
    await meanwhile?.();
    await this.launch();
  }

  async close(): Promise<void> {
    await this.quit();
    this.proxy.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  async install(): Promise<void> {
    this.origin = await this.launched.install(this.setup.extension);
    this.extensionPage = await this.openFile("icons/16.png");
  }

  private async launch(beforeInstalling?: Setup["beforeInstalling"]): Promise<void> {
    const { executable, profile, proxy } = this;
    const { headless = true } = this.setup;
    this.launched = await launch({ executable, profile, headless, proxy });
    await beforeInstalling?.(this.launched.browser, proxy);
    await this.install();
    this.tab = await this.launched.browser.newPage();
  }

  /** It opens once, and would otherwise take the focus at any moment. */
  async closeWelcome(): Promise<void> {
    await waitUntil("the welcome page", () =>
      this.extensionPage.evaluate(async () => {
        const views = await chrome.runtime.getContexts({ contextTypes: ["TAB"] });
        const welcome = views.find(({ documentUrl }) => documentUrl?.endsWith("welcome"));
        return welcome && chrome.tabs.remove(welcome.tabId).then(() => true);
      }),
    );
    await this.tab.bringToFront();
  }

  private async quit(): Promise<void> {
    if (this.launched.browser.connected) await this.launched.browser.close();
    await this.launched.ended;
  }

  async openFile(path: string, where?: CreatePageOptions): Promise<Page> {
    const page = await this.launched.browser.newPage(where);
    // Firefox never reports the end of a navigation to an extension page.
    page.goto(`${this.origin}/${path}`, { timeout: 0 }).catch(() => undefined);
    const isThere = (): boolean =>
      location.protocol.endsWith("-extension:") && document.readyState === "complete";
    await waitUntil(path, () => page.evaluate(isThere).catch(() => false));
    return page;
  }
}

export async function waitUntil<Value>(
  what: string,
  probe: () => Promise<Value | undefined | false>,
): Promise<Value> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const value = await probe();
    if (value) return value;
    await sleep(40);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
