// What a user does with Wordtide's pages, and what they see there.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import {
  ExtensionDriver,
  LOADED_SELECTOR,
  waitUntil,
} from "../../tools/browser/extension-driver.ts";
import { ensureBrowser } from "../../tools/browser/find.ts";

export const TOPICS = '[aria-label="Topics"] a';
export const PAGES = '[aria-label="Pages"] > li > a';
export const IGNORED = '[aria-label^="Ignored"] li';

export const readTexts = (page, selector) =>
  page.$$eval(selector, (found) => found.map((element) => element.textContent));

/** Without the text fragments, which name a passage. */
export const readLinks = (page) =>
  page.$$eval(PAGES, (links) => links.map((link) => link.href.replace(/#?:~:text=.*/, "")));

/** Works in a background tab too, which is where a popup sits while another tab is active. */
export const clickByLabel = (page, label) =>
  waitUntil(`“${label}”`, () =>
    page.$$eval(
      "button, a",
      (controls, label) => {
        const control = controls.find(
          (one) => (one.getAttribute("aria-label") ?? one.textContent) === label,
        );
        control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
        return control !== undefined;
      },
      label,
    ),
  );

export const fill = (page, selector, text) =>
  page.$eval(
    selector,
    (field, text) => {
      field.value = text;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    text,
  );

/** Takes a page in the foreground, and waits until it has drawn all that it asked for. */
export const waitForIdle = (page) =>
  page.evaluate(async (drawn) => {
    for (let calm = 0; calm < 4;) {
      await new Promise(requestAnimationFrame);
      calm = document.querySelector(drawn) ? calm + 1 : 0;
    }
  }, LOADED_SELECTOR);

export const INDEX_OK_MESSAGE = "The index matches your pages.";

/** Takes the settings page, and gives the verdict. */
export async function checkIndex(settings) {
  await clickByLabel(settings, "Check");
  return waitUntil(
    "the check",
    async () => (await readTexts(settings, ".index-health [role=status]"))[0],
  );
}

export const readStatus = async (popup) =>
  (await readTexts(popup, "footer [role=status]")).join(" ");
export const readNotices = async (page) =>
  (await readTexts(page, ".notice > p:first-child")).join(" ");

/** Chromium only. Returns how to list the files that the page's browser saves from now on. */
export async function watchDownloads(page) {
  const downloadPath = mkdtempSync(join(tmpdir(), "wordtide-"));
  onTestFinished(() => rmSync(downloadPath, { recursive: true }));
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
  return () =>
    readdirSync(downloadPath)
      .filter((name) => !/crdownload$|^\./.test(name))
      .map((name) => join(downloadPath, name));
}

/** Every table as text, with whatever is deflated inflated. */
const readStoredText = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const db = await result(indexedDB.open("wordtide"));
    const tables = [...db.objectStoreNames].map((name) => db.transaction(name).objectStore(name));
    const rows = await Promise.all(tables.map((table) => result(table.getAll())));
    db.close();
    const packed = [];
    const plain = JSON.stringify(rows, (_, value) =>
      value instanceof Uint8Array ? packed.push(value) : value,
    );
    const inflate = (bytes) =>
      new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")))
        .text()
        .catch(() => new TextDecoder().decode(bytes));
    return [plain, ...(await Promise.all(packed.map(inflate)))].join("\n");
  });

export const html = (title, body) => `<!doctype html><title>${title}</title><body>${body}`;

export function article(subject) {
  const sentences = [
    "lives by",
    "is seen near",
    "was counted at",
    "hides under",
    "returns to",
    "feeds around",
  ];
  const paragraph = (verb, index) =>
    `<p>The ${subject} ${verb} ${subject}bank ${index}, where ${subject} watchers note each ${subject} in ${subject}books, and ${subject} stories ${verb} the ${subject} club.</p>`;
  return `<article><h1>All about the ${subject}</h1>${sentences.map(paragraph).join("")}</article>`;
}

/** One browser for the tests of a file or suite. */
export function useBrowser(family, setup?) {
  let driver: ExtensionDriver;
  let explorer: Awaited<ReturnType<ExtensionDriver["open"]>> | undefined;
  beforeAll(async () => {
    driver = await ExtensionDriver.start(await ensureBrowser(family), setup);
  });
  afterAll(() => driver?.close());

  /** Asks an explorer tab that stays in the background, so the page being read stays on show. */
  async function ask(query, read) {
    if (!explorer?.browser().connected || explorer.isClosed()) {
      explorer = await driver.open("explorer.html");
      await driver.tab.bringToFront();
    }
    await explorer.evaluate(async (query) => {
      // By way of another view, so that the same query is answered anew.
      for (const hash of ["view=welcome", `q=${encodeURIComponent(query)}`]) {
        location.hash = hash;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      }
    }, query);
    await waitUntil("the answer", () => explorer.$(LOADED_SELECTOR));
    return read(explorer);
  }

  return {
    get driver() {
      return driver;
    },
    read(url, answer) {
      driver.proxy.serve(url, answer);
      return driver.visit(url);
    },
    search: (query) => ask(query, readLinks),
    ask,
    /** Copies count each, though they are listed as one. */
    count: (query) =>
      ask(query, async (page) =>
        Number.parseInt((await readTexts(page, ".page-count"))[0] ?? "0", 10),
      ),
    /** The popup, as it is while the page being read is the active tab. */
    async openPopup() {
      const popup = await driver.open("popup.html");
      await driver.tab.bringToFront();
      return popup;
    },
    async addRules(text) {
      const settings = await driver.open("explorer.html#view=settings");
      await fill(settings, "textarea", text);
      await clickByLabel(settings, "Add rules");
      await settings.waitForSelector("::-p-text(Added)");
      return settings;
    },
    badge: () => driver.extensionPage.evaluate(() => chrome.action.getBadgeText({})),
    stored: () => readStoredText(driver.extensionPage),
    /** Runs code as the content script of the tab that is read in. */
    asContentScript: (func, ...args) =>
      driver.extensionPage.evaluate(`(async () => {
        const [tab] = await chrome.tabs.query({ url: "${new URL(driver.tab.url()).origin}/*" });
        const injection = { target: { tabId: tab.id }, func: ${func}, args: ${JSON.stringify(args)} };
        return (await chrome.scripting.executeScript(injection))[0].result;
      })()`),
    stopWorker: () => driver.stopWorker(),
  };
}
