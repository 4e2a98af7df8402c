// Runs code on saved pages in real Chromium, each time cold and in a world of its own, as a
// content script runs.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CDPSession, Page } from "puppeteer-core";
import { build, type Rolldown } from "vite";
import { ensureBrowser } from "../browser/find.ts";
import { launch } from "../browser/launch.ts";
import { type LoopbackProxy, startProxy } from "../browser/proxy.ts";
import { toMockResponse } from "../corpus.ts";

/** Builds a module whose `probe` export can be run by `PageHarness.run`. */
export async function bundle(entry: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { write: false, target: "es2023", lib: { entry, name: "lab", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return result?.output[0].code ?? "";
}

export class PageHarness {
  private readonly page: Page;
  private readonly session: CDPSession;
  private readonly proxy: LoopbackProxy;
  private readonly profile: string;
  private runs = 0;

  private constructor(page: Page, session: CDPSession, proxy: LoopbackProxy, profile: string) {
    this.page = page;
    this.session = session;
    this.proxy = proxy;
    this.profile = profile;
  }

  static async start(): Promise<PageHarness> {
    const executable = await ensureBrowser("chromium");
    const proxy = await startProxy();
    const profile = mkdtempSync(join(tmpdir(), "wordtide-"));
    const { browser } = await launch({ executable, profile, headless: true, proxy });
    const page = await browser.newPage();
    return new PageHarness(page, await page.createCDPSession(), proxy, profile);
  }

  /** Ends when the page has been drawn, so that no run pays for its layout. */
  async load(url: string, html: string): Promise<void> {
    const pageUrl = url.replace(/#.*/, "");
    this.proxy.serve(pageUrl, toMockResponse(html));
    await this.page.goto(pageUrl, { waitUntil: "load" });
    await this.page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
    this.proxy.serve(pageUrl, "");
  }

  async run<Result>(code: string): Promise<Result> {
    const worldName = `run ${this.runs++}`;
    const { frameTree } = await this.session.send("Page.getFrameTree");
    const world = await this.session.send("Page.createIsolatedWorld", {
      frameId: frameTree.frame.id,
      worldName,
    });
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      // The comment keeps V8 from reusing code that it compiled for an earlier run.
      expression: `${code}\n// ${worldName}\nJSON.stringify(lab.probe())`,
      contextId: world.executionContextId,
    });
    if (exceptionDetails)
      throw new Error(`${this.page.url()}: ${exceptionDetails.exception?.description}`);
    return JSON.parse(result.value);
  }

  async close(): Promise<void> {
    await this.page.browser().close();
    this.proxy.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
