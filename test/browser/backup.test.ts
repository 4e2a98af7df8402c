import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { waitUntil } from "../../tools/browser/extension-driver.ts";
import {
  checkIndex,
  clickByLabel,
  IGNORED,
  INDEX_OK_MESSAGE,
  readNotices,
  readTexts,
  useBrowser,
  watchDownloads,
} from "./fixture.ts";
import { front, numbered, paragraph, paragraphs, story, thread } from "./markup.ts";
import { backUp, parseBackup, readTransferResult, restore, startRestore } from "./transfer.ts";

const home = useBrowser("chromium");
const away = useBrowser("firefox");
const AWKWARD = 'He said "no" \\ and left 🦦';
let backup: Buffer;

test("a backup, erasing everything and a restore give equal data, and again adds nothing", async () => {
  await home.read(
    "https://a.test/1",
    story(AWKWARD, `${paragraphs(["heron", "egret"])}<pre>one\n\ttwo \\n</pre>`),
  );
  await home.read("https://forum.test/threads/1", thread("Pike", numbered("pike", 1, 4)));
  await home.read("https://gone.test/1", story("Gone", paragraphs(["ruled", "out"])));
  for (const from of [1, 21])
    await home.read("https://a.test/", front(numbered("news", from, from + 14)));
  await (await home.addRules("bank.test")).close();
  backup = await backUp(home);

  const settings = await home.driver.open("explorer.html#view=settings");
  await clickByLabel(settings, "Forget everything");
  await clickByLabel(settings, "Forget 4 pages");
  await expect.poll(home.stored).not.toContain("a.test");
  expect(await restore(home, backup)).toBe("Restored: 4 pages added.");
  expect(await restore(home, backup)).toBe("Restored: 0 pages added, 4 already here.");
  expect(parseBackup(await backUp(home))).toEqual(parseBackup(backup));
  expect(parseBackup(backup)).toContainEqual(expect.objectContaining({ title: AWKWARD }));
  expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
  await settings.close();
});

test.each([
  ["Chromium", home],
  ["Firefox", away],
])("in %s a bad file gets its cause named, and harms nothing", async (_, user) => {
  const text = gunzipSync(backup).toString();
  const before = await user.stored();
  const cases = [
    [backup.subarray(0, backup.length - 200), /cut short/],
    [text.slice(0, -300), /cut short/],
    [text.replace(/.*\n$/, ""), /cut short/],
    ["title,url\nA,https://a.test/", /not a Wordtide backup/],
    [readFileSync(join("public", "icons", "16.png")), /not a Wordtide backup/],
    ["", /empty/],
    [text.replace('"version":2', '"version":3'), /newer Wordtide/],
    [text.replace("https://gone.test/1", "javascript:alert(1)"), /Line 6 .* “address”/],
    [gzipSync(`${text.split("\n")[0]}\n${"x".repeat(21e6)}`), /too large/],
  ];
  for (const [bytes, cause] of cases) expect(await restore(user, bytes)).toMatch(cause);
  expect(await user.stored()).toBe(before);
});

test("a backup moves to Firefox, unzipped and saved again, and joins what was read there", async () => {
  await away.read("https://a.test/1", story("Waders", paragraphs(["heron", "bittern"])));
  await (await away.addRules("gone.test")).close();
  const resaved = `\ufeff${gunzipSync(backup).toString().replaceAll("\n", "\r\n")}\r\n`;
  expect(await restore(away, resaved)).toBe(
    "Restored: 2 pages added, 1 gained visits or text, 1 left out by your rules. Settings changed: 1 rule added.",
  );
  expect(await away.search("egret bittern")).toEqual(["https://a.test/1"]);
  expect(await away.search("pike3x")).toHaveLength(1);
  const settings = await away.driver.open("explorer.html#view=settings");
  expect((await readTexts(settings, IGNORED)).join()).toMatch(
    /15 items were new.*bank.test.*gone.test/,
  );
  expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
  await clickByLabel(settings, "Back up");
  await expect.poll(() => readTransferResult(settings)).toContain("Saved");
});

test("a restore shows in every view, and if its tab is closed, is completed by choosing the file again", async () => {
  const [header] = gunzipSync(backup).toString().split("\n");
  const model = parseBackup(backup).find(({ type }) => type === "page");
  const pages = numbered("many", 1, 600).map((name) => ({
    ...model,
    address: `https://many.test/${name}`,
    text: paragraph(name),
  }));
  const lines = [...pages, { type: "end", pages: pages.length }].map((line) =>
    JSON.stringify(line),
  );
  const file = gzipSync([header, ...lines].join("\n"));
  const settings = await startRestore(home, file, () => {
    const { sendMessage } = chrome.runtime;
    let batchCount = 0;
    chrome.runtime.sendMessage = (message, ...rest) => {
      if (message.name !== "restorePages" || ++batchCount < 2) return sendMessage(message, ...rest);
      document.title = "held";
      return new Promise(() => undefined);
    };
  });
  // The tab stops when its second batch is on the way.
  await waitUntil("the first pages", () => settings.evaluate(() => document.title === "held"));
  await clickByLabel(settings, "History");
  await expect.poll(() => readNotices(settings)).toContain("Restoring. Keep this tab open.");
  const popup = await home.driver.open("popup.html");
  await expect.poll(() => readNotices(popup)).toContain("Restoring backup in another tab");
  await settings.close();
  await expect.poll(() => readNotices(popup)).toContain("was interrupted, and is incomplete");
  await home.driver.restart();
  const restarted = await home.driver.open("popup.html");
  await expect.poll(() => readNotices(restarted)).toContain("was interrupted, and is incomplete");

  const [, added, known] = /(\d+) pages added, (\d+) already here/.exec(await restore(home, file));
  expect([Number(added) > 0, Number(added) + Number(known)]).toEqual([true, 600]);
  await expect.poll(() => readNotices(restarted)).toBe("");
  expect(await home.count("site:many.test")).toBe(600);
  const after = await home.driver.open("explorer.html#view=settings");
  expect(await checkIndex(after)).toBe(INDEX_OK_MESSAGE);
  await after.close();
});

test("an old backup gets a reminder, and the weekly one is made by itself", async () => {
  const { extensionPage } = home.driver;
  await extensionPage.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("wordtide").onsuccess = ({ target: { result: db } }) => {
          const table = db.transaction("settings", "readwrite").objectStore("settings");
          for (const name of ["installedAt", "backedUpAt"]) table.put({ name, value: 1 });
          table.transaction.oncomplete = () => resolve(db.close());
        };
      }),
  );
  const settings = await home.driver.open("explorer.html#view=settings");
  await expect.poll(() => readNotices(settings)).toContain("No backup for over a month");
  const downloads = await watchDownloads(settings);
  await settings.click("input[name=backsUpWeekly]");
  await expect.poll(home.stored).toContain('"backsUpWeekly","value":true');
  await extensionPage.evaluate(() => chrome.alarms.create("chores", { when: 1 }));
  await expect.poll(downloads).toHaveLength(1);
  await expect.poll(() => readNotices(settings)).toBe("");
});
