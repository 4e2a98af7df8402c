import { expect, test } from "vitest";
import { createCapture } from "../../tools/bench/fill-store.ts";
import { createPageLine, seedPages } from "../../tools/browser/seed.ts";
import { ACCOUNT_PAGES, ANONYMOUS_PAGES, renderNewsArticle } from "../sites/account-pages.ts";
import { clickByLabel, readLinks } from "./fixture.ts";
import { paragraphs } from "./markup.ts";
import { renderPage, serveMembersSite } from "./members-site.ts";
import { readQuestions, testSignedInPages } from "./signed-in-suite.ts";

const user = testSignedInPages("chromium");

const SESSION_HEADERS = { "set-cookie": "PHPSESSID=1; Path=/", "cache-control": "no-store" };
let hostCount = 0;

/** On a host of its own, with the cookie that PHP gives to everyone. */
async function readWithCookie(render, url = `https://host${++hostCount}.test/story/1`) {
  const body = typeof render === "string" ? render : render(url);
  return (await user.read(url, { body, headers: SESSION_HEADERS })).reason ?? "saved";
}

test.each(Object.entries(ACCOUNT_PAGES))("%s shows a sign-in", async (_, body) => {
  expect(await readWithCookie(body)).toBe("signed-in");
});

test.each(Object.entries(ANONYMOUS_PAGES))("%s does not", async (_, body) => {
  expect(await readWithCookie(body)).toBe("saved");
});

test.each([
  ["a news article", {}, "saved"],
  ["a scholarly article", { type: "ScholarlyArticle" }, "saved"],
  [
    "an article tagged Draft",
    { markup: '<ul><li><a href="/nfl">Draft</a></ul><p>© privat</p>' },
    "saved",
  ],
  ["a blog post", { type: "Article" }, "signed-in"],
  ["an article under another URL", { url: "https://elsewhere.test/story/1" }, "signed-in"],
  ["an article with no date", { date: "" }, "signed-in"],
  ["a scheduled article", { date: "2999-01-01" }, "signed-in"],
  ["an article with noindex", { markup: '<meta name="robots" content="noindex">' }, "signed-in"],
  [
    "an article with a Draft badge",
    { markup: "<p>By the desk <span>Draft</span></p>" },
    "signed-in",
  ],
])("for a subscriber, %s in JSON-LD gives %j → %s", async (_, options, expected) => {
  expect(await readWithCookie((url) => renderNewsArticle({ url, ...options }))).toBe(expected);
});

test("a public encyclopedia's article is saved, and its watchlist is not", async () => {
  const body = renderPage("Vault", paragraphs(["arch", "rib"]), '<a href="/logout">Log out</a>');
  expect(await readWithCookie(body, "https://en.wikipedia.org/wiki/Vault")).toBe("saved");
  expect(await readWithCookie(body, "https://en.wikipedia.org/wiki/Special:Watchlist")).toBe(
    "signed-in",
  );
});

test("an account menu that is drawn late takes the saved page back", async () => {
  expect(
    await readWithCookie(renderPage("Plans", paragraphs(["zzlate", "menu", "plan"]), "")),
  ).toBe("saved");
  await user.driver.tab.$eval("nav", (nav) =>
    nav.insertAdjacentHTML("beforeend", '<button class="avatar">S</button>'),
  );
  await expect.poll(() => user.driver.report()).toEqual({ reason: "signed-in" });
  await expect.poll(user.stored).not.toContain("zzlate");
});

test("text that was seen signed out needs no answer, and older pages are offered for review", async () => {
  await user.driver.restart();
  const site = serveMembersSite(user, "lore.test");
  for (const path of ["open/eelgrass", "open/bowline"]) await site.visit(path);
  await site.signIn();
  expect(await site.visit("open/eelgrass")).toHaveProperty("pageId");
  expect(await user.stored()).not.toContain("zzmember");

  await site.visit("closed/zzminutes");
  await user.stopWorker();
  const explorer = await user.driver.open("explorer.html");
  await expect
    .poll(() => readQuestions(explorer))
    .toMatch(/1 page is waiting.*2 pages from lore.test were saved earlier/);
  await clickByLabel(explorer, "Review");
  await expect.poll(() => readLinks(explorer)).toHaveLength(2);
  await clickByLabel(explorer, "Forget 2 pages");
  await expect.poll(() => readQuestions(explorer)).not.toContain("saved earlier");
  await expect.poll(user.stored).not.toContain("lore.test");
});

test("the welcome page's setting applies the check to every host, waiting pages included", async () => {
  const site = serveMembersSite(user, "forge.test");
  await site.signIn();
  await site.visit("open/anvil");
  const welcome = await user.driver.open("explorer.html#view=welcome");
  await welcome.click("input[name=checksSignedInPages]");
  await expect.poll(() => user.search("anvil")).toHaveLength(1);
  expect(await site.visit("open/bellows")).toHaveProperty("pageId");
  expect(await site.visit("closed/zzalloy")).toMatchObject({ reason: "not-public" });

  // The guards hold for it too: the test proxy would answer for this name.
  const local = serveMembersSite(user, "forge.internal");
  await local.signIn();
  expect(await local.visit("open/zztongs")).toMatchObject({
    cause: expect.stringContaining("local"),
  });
  expect(await site.visit("open/zzkey?token=Zx81kq0PwL55ab")).toMatchObject({
    cause: expect.stringContaining("token"),
  });
  expect([...local.listAnonymousRequests(), ...site.listAnonymousRequests()].join()).not.toMatch(
    /zztongs|zzkey/,
  );
});

test("pages whose check could not be made keep waiting, and can be tried again", async () => {
  const site = serveMembersSite(user, "flaky.test");
  const url = "https://flaky.test/notes";
  const render = (menu) => renderPage("Notes", paragraphs(["fog", "mist"]), menu);
  let isDown = true;
  await site.signIn();
  user.driver.proxy.serveHost("flaky.test", (_, { cookie }) =>
    cookie
      ? render('<a href="/logout">Sign out</a>')
      : { status: isDown ? 502 : 200, body: render("") },
  );
  await user.driver.visit(url);
  const popup = await user.openPopup();
  await expect.poll(() => readQuestions(popup)).toMatch(/flaky.test.*could not check.*502/);
  isDown = false;
  await clickByLabel(popup, "Try again");
  await expect.poll(() => user.search("fog mist")).toEqual([url]);
});

test("pages that a later restore adds to such a host are offered for review", async () => {
  const capture = createCapture({
    url: "https://flaky.test/old",
    title: "Old",
    text: "An old page.",
  });
  await seedPages(user.driver, [createPageLine(capture, [Date.now() - 1e9])]);
  const popup = await user.openPopup();
  await expect
    .poll(() => readQuestions(popup))
    .toContain("1 page from flaky.test was saved earlier");
});
