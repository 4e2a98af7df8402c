import { expect, test } from "vitest";
import { waitUntil } from "../../tools/browser/extension-driver.ts";
import {
  article,
  clickByLabel,
  fill,
  html,
  IGNORED,
  readStatus,
  readTexts,
  useBrowser,
} from "./fixture.ts";

const user = useBrowser("chromium");

test("pasted rules hold after the worker stops, and a malformed line is named", async () => {
  const settings = await user.addRules(
    " HTTPS://Bank.test/ \r\n\r\na.test/x\r\nnot a rule\r\nbücher.test",
  );
  await expect.poll(() => readTexts(settings, IGNORED)).toHaveLength(3);
  expect(await readTexts(settings, "[role=alert]")).toEqual([
    expect.stringMatching(/Line 4.*not a rule/),
  ]);
  expect(await settings.$eval("textarea", ({ value }) => value)).toBe("not a rule");
  await settings.close();
  await user.stopWorker();

  const retained = ["https://a.test/y", "https://c.test/?u=bank.test", "https://riverbank.test/"];
  for (const url of [
    "https://a.test/x",
    "https://my.bank.test/acct",
    "https://bücher.test/",
    ...retained,
  ]) {
    await user.read(url, html("Beavers", article("beaver")));
  }
  expect(await user.count("beaver")).toBe(retained.length);
  const stored = await user.stored();
  expect(retained.filter((url) => !stored.includes(url))).toEqual([]);
});

test("a pause holds after the worker stops, and shows on the icon", async () => {
  const popup = await user.openPopup();
  await clickByLabel(popup, "Pause");
  await expect.poll(() => popup.evaluate(() => chrome.action.getBadgeText({}))).toBe("off");
  await user.stopWorker();
  await user.read("https://a.test/hare", html("Hares", article("hare")));
  expect(await user.search("hare")).toEqual([]);

  await clickByLabel(popup, "Resume");
  await expect.poll(() => readStatus(popup)).toContain("opened during a pause");
  await user.driver.visit("https://a.test/hare");
  await expect.poll(() => readStatus(popup)).toContain("This page is saved");
  await popup.close();
});

test("a pause of an hour ends by itself, on the icon too", async () => {
  const popup = await user.openPopup();
  await clickByLabel(popup, "Pause for an hour");
  await expect.poll(user.badge).toBe("off");
  const { scheduledTime } = await popup.evaluate(() => chrome.alarms.get("deadline"));
  expect(Math.round((scheduledTime - Date.now()) / 60_000)).toBe(60);
  await popup.evaluate(() =>
    chrome.runtime.sendMessage({
      name: "changeSettings",
      payload: { pausedUntil: Date.now() + 1500 },
    }),
  );
  await popup.close();
  await user.stopWorker();
  await expect.poll(user.badge).toBe("");
  expect(await user.read("https://a.test/lynx", html("Lynx", article("lynx")))).toHaveProperty(
    "pageId",
  );
});

test("Ignore site offers to forget what is saved from it", async () => {
  await user.read("https://www.wolves.test/1", html("Wolves", article("wolf")));
  await user.read("https://www.wolves.test/2", html("More wolves", article("wolf")));
  const popup = await user.openPopup();
  await clickByLabel(popup, "Ignore site");
  await expect.poll(() => readStatus(popup)).toContain("your rule wolves.test");
  expect(await user.count("wolf")).toBe(2);
  await clickByLabel(popup, "Forget 2 pages");
  await expect.poll(() => user.search("wolf")).toEqual([]);
  await popup.close();
});

test("removing a rule in the popup captures the page again", async () => {
  const popup = await user.openPopup();
  await clickByLabel(popup, "Remove rule");
  await expect.poll(() => readStatus(popup)).toContain("This page is saved");

  await (await user.addRules("foxes.test")).close();
  expect(await user.read("https://foxes.test/", html("Foxes", article("fox")))).toMatchObject({
    reason: "rule",
  });
  await clickByLabel(popup, "Remove rule");
  await expect.poll(() => user.search("foxbank")).toHaveLength(1);
  await popup.close();
});

test("so does an undo, though the page was refused meanwhile", async () => {
  const popup = await user.openPopup();
  await clickByLabel(popup, "Forget page");
  await user.driver.tab.$eval(
    "article",
    (element, markup) => element.insertAdjacentHTML("beforeend", markup),
    article("vixen"),
  );
  await expect.poll(() => user.driver.report()).toEqual({ reason: "forgotten" });
  await clickByLabel(popup, "Undo forgetting Foxes");
  await expect.poll(() => user.search("vixenbank")).toHaveLength(1);
  await expect.poll(() => readStatus(popup)).toContain("This page is saved");
  await popup.close();
});

test("a rule for a page covers what is under it, unless that is switched off", async () => {
  const settings = await user.addRules(
    "news.test/horoscope\nvideo.test/watch?v=*\n*.pdf\n*checkout*",
  );
  expect(await readTexts(settings, "[role=alert]")).toEqual([
    expect.stringMatching(/Line 4.*ambiguous/),
  ]);
  await settings.click("input[name=includesSubpages]");
  await fill(settings, "textarea", "news.test/sport");
  await clickByLabel(settings, "Add rules");
  await expect
    .poll(async () => (await readTexts(settings, IGNORED)).join())
    .toMatch(/ends in \.pdf.*horoscope\/\*This page and everything under it.*sportThis page only/);
  await settings.close();
  const paths = [
    "news.test/horoscope?ref=home",
    "news.test/horoscope/leo",
    "video.test/watch?v=AbC&t=10s",
    "news.test/sport/golf",
  ];
  const reasons = [];
  for (const path of paths)
    reasons.push((await user.read(`https://${path}`, html("Stars", article("star")))).reason);
  expect(reasons).toEqual(["rule", "rule", "rule", undefined]);
});

test("the offer to forget follows the rules that are in force", async () => {
  await user.read("https://moose.test/", html("Moose", article("moose")));
  const settings = await user.addRules("moose.test");
  await expect.poll(() => readTexts(settings, "button")).toContain("Forget 1 page");
  await clickByLabel(settings, "Remove moose.test");
  await expect.poll(() => readTexts(settings, "button")).not.toContain("Forget 1 page");
  await settings.close();
});

test("the browser's options entry opens the settings, where the cutoff can be set", async () => {
  await user.driver.extensionPage.evaluate(() => chrome.runtime.openOptionsPage());
  const settings = await waitUntil("the options page", async () =>
    (await user.driver.launched.browser.pages()).find((page) =>
      page.url().endsWith("#view=settings"),
    ),
  );
  await settings.waitForSelector("input[type=number]");
  await fill(settings, "input[type=number]", "0");
  await expect
    .poll(() => readTexts(settings, "[role=alert]"))
    .toEqual([expect.stringContaining("1 to 100")]);
  await fill(settings, "input[type=number]", "25");
  await expect
    .poll(async () => {
      await settings.reload();
      return (await settings.waitForSelector("input[type=number]")).evaluate(({ value }) => value);
    })
    .toBe("25");
});

test("a tab that was open before the extension is read too", async () => {
  const { launched, tab, proxy, origin } = user.driver;
  await launched.browser.uninstallExtension(new URL(origin).host);
  proxy.serve("https://a.test/elk", html("Elk", article("elk")));
  await tab.goto("https://a.test/elk");
  await tab.bringToFront();
  await user.driver.install();
  await user.driver.closeWelcome();
  const popup = await user.openPopup();
  await expect.poll(() => readStatus(popup)).toContain("This page is saved");
});
