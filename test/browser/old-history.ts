// History from before Wordtide is imported, and read again. Both browsers run this.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { click, openExplorer } from "./explorer-tasks.ts";
import {
  checkIndex,
  clickByLabel,
  INDEX_OK_MESSAGE,
  readNotices,
  readTexts,
  TOPICS,
  useBrowser,
} from "./fixture.ts";
import { numbered, paragraphs, story } from "./markup.ts";

const WALKS = numbered("walk", 1, 6).map((name) => `https://moor.test/${name}`);
/** "気候変動" and "café", as those encodings have them. */
const CLIMATE = Buffer.from("8b438cf395cf93ae", "hex").toString("latin1");
const legacy = (markup, charset = "") => ({
  body: Buffer.from(markup, "latin1"),
  headers: { "content-type": `text/html${charset}` },
});

const OLD_PAGES = {
  ...Object.fromEntries(
    WALKS.map((url, at) => [
      url,
      story(`Curlew walk ${at} | The Rambler`, paragraphs([`peat${at}x`, `bog${at}x`])),
    ]),
  ),
  "https://kiko.test/a": legacy(
    story("Climate", `<p>${CLIMATE}</p>${paragraphs(["kiko"])}`),
    "; charset=Shift_JIS",
  ),
  "https://bistro.test/a": legacy(
    `<meta charset="windows-1252">${story("Menu", `<p>A caf\xe9 serves b\x9cuf.</p>${paragraphs(["bistro"])}`)}`,
  ),
  "https://fickle.test/a": story("Fickle", paragraphs(["fickle", "weather"])),
  "https://seen.test/a": story("Seen", paragraphs(["zzfetched", "copy"])),
  "https://dropped.test/a": story("Dropped", paragraphs(["zzdropped", "page"])),
  "https://deleted.test/a": story("Deleted", paragraphs(["deleted"])),
  "https://unticked.test/a": story("Unticked", paragraphs(["unticked"])),
  "https://mail.google.com/mail/u/0/": story("Letters", "zzprivate"),
  "https://post.test/box": story("Inbox (3)", "zzprivate"),
  "https://shop.test/account/orders": story("Parcels", "zzprivate"),
  "https://find.test/search?q=zzprivate": story("zzprivate - Find", "zzprivate"),
};

async function browseEarlier(browser, proxy) {
  const tab = await browser.newPage();
  for (const [url, answer] of Object.entries(OLD_PAGES)) proxy.serve(url, answer);
  for (const url of [...Object.keys(OLD_PAGES), WALKS[4], WALKS[2], WALKS[4]]) {
    await tab.goto(url);
    // The browser notes a title a moment after the page.
    await sleep(150);
  }
  await tab.close();
}

export function testOldHistory(family) {
  const user = useBrowser(family, { beforeInstalling: browseEarlier });
  const asked = () => user.driver.proxy.log.filter(({ url }) => /\.test\/(?!favicon)/.test(url));
  const getFacts = async (query) =>
    (await user.ask(query, (page) => readTexts(page, ".facts"))).join();

  test("the import lists the sites, and brings in titles and visits with no request", async () => {
    await user.driver.visit("https://dropped.test/a");
    const popup = await user.openPopup();
    await clickByLabel(popup, "Forget page");
    await expect.poll(user.stored).not.toContain("dropped");
    await popup.close();
    user.driver.proxy.log.length = 0;

    const page = await openExplorer(user, "view=welcome");
    await click(page, "a", "Import your history");
    const listed = () =>
      page.$$eval(".site-ticks input", (boxes) => boxes.map(({ value }) => value).sort());
    await expect
      .poll(listed)
      .toEqual(
        ["bistro", "deleted", "fickle", "kiko", "moor", "seen", "unticked"].map(
          (name) => `${name}.test`,
        ),
      );
    await click(page, 'input[value="unticked.test"]');
    await page.evaluate(() => chrome.history.deleteUrl({ url: "https://deleted.test/a" }));
    await click(page, "button", "Import 11 pages");
    await expect.poll(() => readNotices(page)).toBe("Imported 10 pages from your history.");
    await click(page, "a", "See your topics");
    expect((await readTexts(page, TOPICS))[0]).toMatch(/curlew/i);
    expect((await readTexts(page, TOPICS)).join()).not.toContain("Rambler");
    expect((await readTexts(page, '[aria-label="Sites"] li'))[0]).toBe("moor.test6");
    expect(await getFacts('"walk 4"')).toMatch(/read 3 times.*title only/);
    expect(await user.stored()).not.toMatch(
      /zzprivate|unticked\.test|deleted|dropped|post\.test|shop\.test/,
    );
    expect(asked()).toEqual([]);
  });

  test("what is imported once and forgotten is not offered again, and leaves with the browser's history", async () => {
    await user.driver.extensionPage.evaluate((url) => chrome.history.deleteUrl({ url }), WALKS[5]);
    await expect.poll(user.stored).not.toContain(WALKS[5]);
    const page = await openExplorer(user, "view=import");
    expect(await readTexts(page, "main p")).toContain("Your earlier history has been imported.");
  });

  test("reading again pauses, outlasts the browser, and ends with each text fetched once", async () => {
    await user.read("https://seen.test/a", story("Seen", paragraphs(["zzseen", "original"])));
    user.driver.proxy.serve("https://seen.test/a", OLD_PAGES["https://seen.test/a"]);
    user.driver.proxy.serve("https://fickle.test/a", { status: 500, body: "" });
    user.driver.proxy.log.length = 0;
    const walksAsked = () =>
      asked()
        .map(({ url }) => url)
        .filter((url) => WALKS.includes(url));

    // Unanswered requests keep the run at a known page, however slow the machine is.
    const hold = (urls) => {
      for (const url of urls) user.driver.proxy.serve(url, new Promise(() => {}));
    };
    const answer = (urls) => {
      for (const url of urls) user.driver.proxy.serve(url, OLD_PAGES[url]);
    };

    hold(WALKS.slice(0, 4));
    let page = await user.driver.open("explorer.html#view=import");
    await clickByLabel(page, "Read them again");
    await expect.poll(walksAsked).toEqual([WALKS[4], WALKS[2]]);
    await clickByLabel(page, "Pause");
    await expect.poll(() => readTexts(page, ".reread p")).toContain("Paused.");
    answer([WALKS[2]]);
    await sleep(2500);
    expect(walksAsked()).toHaveLength(2);
    await clickByLabel(page, "Resume");
    await expect.poll(() => user.count("peat2x")).toBe(1);
    await user.driver.restart(() => answer(WALKS));

    page = await openExplorer(user, "view=import");
    await expect
      .poll(() => readNotices(page))
      .toBe("Reading again is done, but 1 page could not be read.");
    expect(walksAsked().filter((url) => url === WALKS[4])).toHaveLength(1);
    expect(await readTexts(page, '[aria-label="Unreachable pages"] li')).toEqual([
      "fickle.test/athe site answered 500",
    ]);
    for (const word of ["peat0x", "peat1x", "peat3x", "気候", "café bœuf", "zzseen"])
      expect([word, await user.count(word)]).toEqual([word, 1]);
    expect(await user.stored()).not.toContain("zzfetched");
    expect(await getFacts("peat4x")).toMatch(/read 3 times.*text fetched later/);
  });

  test("the next run tries the unreachable again, and a real visit replaces fetched text", async () => {
    user.driver.proxy.serve("https://fickle.test/a", OLD_PAGES["https://fickle.test/a"]);
    const page = await openExplorer(user, "view=import");
    await clickByLabel(page, "Read them again");
    await expect.poll(() => readNotices(page)).toBe("Your old pages have been read again.");
    expect(await user.count("weather")).toBe(1);

    await user.read("https://fickle.test/a", story("Fickle", paragraphs(["sunshine", "today"])));
    expect([await user.count("sunshine"), await user.count("weather")]).toEqual([1, 0]);
    expect(await checkIndex(await user.driver.open("explorer.html#view=settings"))).toBe(
      INDEX_OK_MESSAGE,
    );
  });
}
