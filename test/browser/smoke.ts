// The product's main job, from first page to an upgrade. Each browser runs it on its store's zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FRONT_PAGE_URL, frontPage, samplePages, THEMES } from "../sites/index.ts";
import {
  article,
  checkIndex,
  clickByLabel,
  html,
  IGNORED,
  INDEX_OK_MESSAGE,
  PAGES,
  readLinks,
  readTexts,
  TOPICS,
  useBrowser,
} from "./fixture.ts";
import { useUnzipped } from "./unzipped.ts";

const readResultUrls = (theme) =>
  samplePages
    .filter((page) => page.theme === theme)
    .map(({ url }) => url)
    .sort();

export function runSmokeTest(family) {
  const extension = useUnzipped(family);
  const user = useBrowser(family, { extension });

  test("the popup shows the themes of what was read", async () => {
    for (const page of samplePages) {
      expect(await user.read(page.url, page.html)).toHaveProperty("pageId");
    }
    const popup = await user.driver.open("popup.html");
    await expect
      .poll(async () => (await readTexts(popup, TOPICS)).slice(0, 8))
      .toEqual(expect.arrayContaining([...THEMES]));
    expect(await popup.evaluate(() => document.activeElement.type)).toBe("search");
    await popup.close();
  });

  test("a topic shows its pages and the words read with it, and there is a way back", async () => {
    const popup = await user.driver.open("popup.html");
    await clickByLabel(popup, "Lisbon");
    await expect
      .poll(async () => (await readLinks(popup)).sort())
      .toEqual(readResultUrls("Lisbon"));
    await expect.poll(() => readTexts(popup, TOPICS)).toContain("Alfama");
    expect(await readTexts(popup, TOPICS)).not.toContain("sourdough");
    await clickByLabel(popup, "Back");
    await expect.poll(() => readTexts(popup, TOPICS)).toContain("sourdough");
    expect(await popup.evaluate(() => document.activeElement.type)).toBe("search");
    await popup.close();
  });

  test("a result opens at its passage", async () => {
    const filler = "<p>The walk goes on along the shore, with nothing new to see.</p>".repeat(150);
    const body = `<article>${filler}<p>At last a <b>well-fed</b> sanderling ran by us.</p></article>`;
    await user.read("https://shore.test/walk", html("A walk", body));
    const link = await user.ask("sanderling", (page) => page.$eval(PAGES, ({ href }) => href));
    await user.driver.tab.goto("about:blank");
    await user.driver.tab.goto(link);
    await expect.poll(() => user.driver.tab.evaluate(() => scrollY)).toBeGreaterThan(2000);
  });

  test("a changed front page is ignored, and its articles stay", async () => {
    await user.read(FRONT_PAGE_URL, frontPage(0));
    expect(await user.search("regatta")).toEqual([FRONT_PAGE_URL]);
    await user.read(FRONT_PAGE_URL, frontPage(1));
    await expect.poll(() => user.search("regatta")).toEqual([]);
    expect(await user.search("observatory")).toEqual([]);
    const articles = samplePages
      .map(({ url }) => url)
      .filter((url) => url.startsWith(FRONT_PAGE_URL));
    expect((await user.search("site:gazette.example")).sort()).toEqual(articles.sort());

    const ignored = await user.driver.open("explorer.html#view=ignored");
    expect(await readTexts(ignored, IGNORED)).toEqual([
      expect.stringMatching(/^gazette\.example\d+ of \d+ \w+ were new/),
    ]);
    await ignored.close();
  });

  test("a rule is obeyed", async () => {
    await (await user.addRules("bank.test")).close();
    const report = await user.read(
      "https://my.bank.test/acct",
      html("Account", article("pangolin")),
    );
    expect(report).toEqual({ reason: "rule", pattern: "bank.test" });
    expect(await user.search("pangolin")).toEqual([]);
  });

  test("an in-page navigation gives each word to its own URL", async () => {
    await user.read("https://app.test/stoat", html("App", article("stoat")));
    await user.driver.tab.evaluate((next) => {
      history.pushState(null, "", "/weasel");
      setTimeout(() => {
        document.body.innerHTML = next;
      }, 800);
    }, article("weasel"));
    await expect.poll(() => user.search("weaselbank")).toEqual(["https://app.test/weasel"]);
    expect(await user.search("stoatbank")).toEqual(["https://app.test/stoat"]);
  });

  test.each([
    ["zh", "我们今天讨论气候变化", "变化"],
    ["ja", "東京で見る天気予報", "予報"],
    ["th", "ฉันชอบดื่มกาแฟ", "กาแฟ"],
  ])("the last word of an unspaced run in %s finds its page", async (code, run, word) => {
    const url = `https://${code}.test/`;
    await user.read(url, html("", `<meta charset="utf-8"><p>${`${run} `.repeat(30)}`));
    expect(await user.search(`"${word}"`)).toEqual([url]);
  });

  test("error pages are not saved", async () => {
    const answer = { status: 404, body: html("Gone", article("dodo")) };
    expect(await user.read("https://a.test/gone", answer)).toEqual({
      reason: "error-page",
      status: 404,
    });
  });

  test("everything is still there after a restart", async () => {
    await user.driver.restart();
    expect((await user.search("topic:Lisbon")).sort()).toEqual(readResultUrls("Lisbon"));
    const settings = await user.driver.open("explorer.html#view=settings");
    expect(await readTexts(settings, IGNORED)).toEqual([
      expect.stringContaining("gazette.example"),
      expect.stringContaining("bank.test"),
    ]);
  });

  test("a newer build installed over it keeps the data", async () => {
    const path = join(extension, "manifest.json");
    const manifest = JSON.parse(readFileSync(path, "utf8"));
    writeFileSync(path, JSON.stringify({ ...manifest, version: "99.0" }));
    await user.driver.install();
    expect(
      await user.driver.extensionPage.evaluate(() => chrome.runtime.getManifest().version),
    ).toBe("99.0");
    await user.read("https://shore.test/later", html("Later", article("turnstone")));
    expect(await readLinks(await user.driver.open("explorer.html#q=turnstone"))).toHaveLength(1);
    const lisbon = await user.driver.open("explorer.html#q=topic:Lisbon");
    expect((await readLinks(lisbon)).sort()).toEqual(readResultUrls("Lisbon"));
    // The update has closed the tab that questions are asked in.
    await user.driver.restart();
  });

  test("the index passes its check, and again after a repair", async () => {
    const settings = await user.driver.open("explorer.html#view=settings");
    expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
    await clickByLabel(settings, "Repair");
    await expect.poll(() => checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
    expect((await user.search("topic:Lisbon")).sort()).toEqual(readResultUrls("Lisbon"));
  });

  test("Always keep brings the front page back", async () => {
    await clickByLabel(await user.driver.open("explorer.html#view=ignored"), "Always keep");
    await expect.poll(() => user.search("regatta observatory")).toEqual([FRONT_PAGE_URL]);
  });
}
