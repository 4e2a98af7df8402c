// The promises of docs/privacy.md on what is never saved, and on what never leaves.

import { expect, test } from "vitest";
import { createCapture } from "../../tools/bench/fill-store.ts";
import { samplePages } from "../sites/index.ts";
import { FORMS, LOOKALIKES, PRIVATE_SCREENS } from "../sites/private-screens.ts";
import {
  article,
  clickByLabel,
  html,
  PAGES,
  readStatus,
  readTexts,
  useBrowser,
} from "./fixture.ts";
import { front, numbered, paragraphs, story } from "./markup.ts";

const user = useBrowser("chromium");
const readButtons = (popup) => readTexts(popup, "footer button");

async function collectReasons(pages) {
  const reasons = {};
  for (const { url, html } of pages) reasons[url] = (await user.read(url, html)).reason ?? "saved";
  return reasons;
}

const all = (pages, reason) => Object.fromEntries(pages.map(({ url }) => [url, reason]));

test("nothing of a private screen or a form is stored, not even its URL", async () => {
  expect(await collectReasons(PRIVATE_SCREENS)).toEqual(
    all(PRIVATE_SCREENS, expect.stringMatching(/^(private|signed-in)$/)),
  );
  expect(await collectReasons(FORMS)).toEqual(
    all(FORMS, expect.stringMatching(/payment|code|sign-in/)),
  );
  expect(
    await user.read("https://mail.google.com/mail/u/0/", html("A", article("zzprivate"))),
  ).toEqual({
    reason: "default-rule",
    pattern: "mail.google.com",
  });
  expect(await user.stored()).not.toMatch(/zzprivate|\.test|google/);
});

test("nothing is saved in a private window", async () => {
  const url = "https://a.test/zzincognito";
  user.driver.proxy.serve(url, story("Secret", paragraphs(["zzincognito", "window"])));
  const context = await user.driver.launched.browser.createBrowserContext();
  const tab = await context.newPage();
  await tab.goto(url);
  // A page that is opened later, and saved, shows that there was time enough.
  await user.read("https://a.test/open", story("Open", paragraphs(["open", "window"])));
  await context.close();
  expect(await user.search("site:a.test")).toEqual(["https://a.test/open"]);
  expect(await user.stored()).not.toContain("zzincognito");
});

test("public pages that resemble them are saved", async () => {
  // These two show a sign-out link and no publishing metadata, and so wait for an answer.
  const signedIn = LOOKALIKES.filter(({ url }) => /anglers|encyclopedia/.test(url));
  expect(await collectReasons(LOOKALIKES)).toEqual({
    ...all(LOOKALIKES, "saved"),
    ...all(signedIn, "signed-in"),
  });
});

test("a screen that shows what it is only after a first capture is taken back", async () => {
  await user.read("https://slowbank.test/", story("Slow", paragraphs(["zzearly", "notice"])));
  await user.driver.tab.evaluate(
    (markup) => {
      document.body.innerHTML = markup;
    },
    PRIVATE_SCREENS[10].html + paragraphs(["terms"]),
  );
  await expect.poll(() => user.driver.report()).toEqual({ reason: "private" });
  await expect.poll(user.stored).not.toMatch(/zzearly|slowbank/);
});

test("the popup says why, and saves a page or its site anyway, but never a form", async () => {
  const [first] = PRIVATE_SCREENS;
  await user.read(first.url, first.html);
  const popup = await user.openPopup();
  await expect.poll(() => readStatus(popup)).toContain("looks like a private, signed-in screen");
  await clickByLabel(popup, "Save this page anyway");
  await expect.poll(() => user.search("landlord")).toEqual([first.url]);

  await clickByLabel(popup, "Forget page");
  await expect.poll(user.stored).not.toContain("heronnet");

  expect(await user.read(`${first.url}sent`, first.html)).toEqual({ reason: "private" });
  await expect.poll(() => readStatus(popup)).toContain("Not saved");
  await clickByLabel(popup, "Save this site anyway");
  await expect.poll(() => readStatus(popup)).toContain("This page is saved");
  expect(await user.read(first.url.replace("//", "//inner."), first.html)).toEqual({
    reason: "private",
  });

  expect(
    await user.read(
      `${first.url}upgrade`,
      FORMS.find(({ html }) => html.includes("cc-number")).html,
    ),
  ).toEqual({ reason: "payment" });
  await expect.poll(() => readStatus(popup)).toContain("payment form");
  expect((await readButtons(popup)).join()).not.toContain("Save");
  await popup.close();
});

test("a default rule can be switched off", async () => {
  const settings = await user.driver.open("explorer.html#view=ignored");
  await settings.$eval('input[value="docs.google.com"]', (box) => box.click());
  await settings.waitForSelector('input[value="docs.google.com"]:not(:checked)');
  await settings.close();
  const report = await user.read("https://docs.google.com/d/1/pub", html("Voles", article("vole")));
  expect(report).toHaveProperty("pageId");
});

test("credentials, card numbers and keys are removed before storage", async () => {
  const key = ["sk", "live", "zzsecret4Fq9Lm2Xw7"].join("_");
  const text = `${paragraphs(numbered("leak", 1, 3))}<p>I paid with 4539 1488 0343 6467 and then pasted ${key} by mistake, which was not wise.</p>`;
  user.driver.proxy.serve("https://leaks.test/a", story("Card 4539148803436467", text));
  await user.driver.visit(
    "https://sam:zzsecret1@leaks.test/a?id=7&api_key=zzsecret2#access_token=zzsecret3",
  );
  expect(await user.search("leak1x mistake")).toEqual(["https://leaks.test/a?id=7"]);
  expect(await user.stored()).not.toMatch(/zzsecret|4539 ?1488/i);
});

test("a link that lets its holder in is stored in no field", async () => {
  const token = "0f1e2d3c4b5a69788796a5b4c3d2e1f0";
  const page = front(numbered("notice", 1, 12))
    .replace('href="/notice3x"', `href="/reset/${token}"`)
    .replace("</main>", `<a rel="next" href="/reset/${token}?page=2">Next</a></main>`)
    .replace("The notice4x", `See https://board.test/reset/${token} for the notice4x`);
  expect(await user.read("https://board.test/", page)).toHaveProperty("pageId");
  expect(
    await user.read(`https://board.test/reset/${token}`, html("Done", article("vole"))),
  ).toEqual({ reason: "private" });
  expect(await user.stored()).toContain('"url":"https://board.test/notice2x"');
  expect(await user.stored()).not.toContain(token);
});

test("in the mode that saves only allowed sites, the popup allows one", async () => {
  const toggle = async (state) => {
    const settings = await user.driver.open("explorer.html#view=settings");
    await settings.click("input[name=onlyAllowed]");
    await settings.waitForSelector(".allowed textarea", { hidden: !state });
    await settings.close();
  };
  await toggle(true);
  const popup = await user.openPopup();
  expect(await user.read("https://mink.test/", html("Mink", article("mink")))).toEqual({
    reason: "not-allowed",
  });
  await expect.poll(() => readStatus(popup)).toContain("only the sites that you allow");
  await clickByLabel(popup, "Save this site");
  await expect.poll(() => user.search("minkbank")).toHaveLength(1);
  expect(await user.read("https://mink.test/box", PRIVATE_SCREENS[0].html)).toEqual({
    reason: "private",
  });
  await popup.close();
  await toggle(false);
});

test("a page can neither query nor forge another site's entry", async () => {
  await user.read("https://rogue.test/", html("Rogue", article("rat")));
  expect(await user.driver.tab.evaluate(() => globalThis.chrome?.runtime)).toBeUndefined();
  const sendAsPage = (message) =>
    user.asContentScript((one) => chrome.runtime.sendMessage(one), message);
  const capture = createCapture({ url: "https://mink.test/", title: "", text: "forged" });
  expect(
    await sendAsPage({ name: "submit", payload: { capture, time: 1, isUpdate: false } }),
  ).toEqual({
    error: "A page may submit only itself.",
  });
  for (const name of ["forget", "changeSettings", "restorePages", "constructor"])
    expect((await sendAsPage({ name, payload: {} })).error).toContain("may not send");
  expect(await user.asContentScript(() => indexedDB.databases())).toEqual([]);
});

test("stored text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)> <b>zzmarkup</b>";
  const escaped = markup.replaceAll("<", "&lt;");
  await user.read(
    "https://markup.test/",
    story(escaped, `<p>${escaped}</p>${paragraphs(["stoat"])}`),
  );
  const [titles, elements] = await user.ask("zzmarkup", (page) =>
    Promise.all([readTexts(page, PAGES), page.$$("main :is(img, b)")]),
  );
  expect([titles, elements]).toEqual([[markup], []]);
});

test("Wordtide makes no request of its own, whatever is read or opened", async () => {
  const [{ url, html }] = samplePages;
  await user.read(url, html);
  await user.driver.tab.goto("about:blank");
  const { proxy } = user.driver;
  proxy.log.length = 0;
  await user.stopWorker();
  const views = [
    "",
    "q=mink",
    "view=sites&q=site:mink.test",
    ...["history", "authors", "next", "import", "page&page=1", "settings", "welcome"].map(
      (name) => `view=${name}`,
    ),
  ];
  for (const path of ["popup.html", ...views.map((view) => `explorer.html#${view}`)])
    await (await user.driver.open(path)).close();
  await user.driver.extensionPage.evaluate(() => chrome.alarms.create("chores", { when: 1 }));
  await user.read(url, html);
  const isTheBrowsers = (one) =>
    /^https?:\/\/([\w-]+\.)*(google(apis)?|gstatic|gvt1)\.com\//.test(one);
  expect(
    proxy.requests.filter((one) => !isTheBrowsers(one) && !one.endsWith("/favicon.ico")),
  ).toEqual([url]);
});

test("the welcome page does not come again", async () => {
  await user.driver.restart();
  await user.read("https://a.test/again", html("Again", article("vole")));
  const urls = (await user.driver.launched.browser.pages()).map((page) => page.url());
  expect(urls.filter((url) => url.includes("welcome"))).toEqual([]);
});
