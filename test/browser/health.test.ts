// No failure is silent: each shows on the icon, and in the popup with its cause and a remedy.

import { expect, test } from "vitest";
import {
  article,
  checkIndex,
  clickByLabel,
  html,
  INDEX_OK_MESSAGE,
  readNotices,
  useBrowser,
  watchDownloads,
} from "./fixture.ts";

const user = useBrowser("chromium");
const readAbout = (subject) =>
  user.read(`https://a.test/${subject}`, html(subject, article(subject)));

async function expectHealthError(words) {
  await expect.poll(user.badge).toBe("!");
  const popup = await user.openPopup();
  await expect.poll(() => readNotices(popup)).toMatch(words);
  return popup;
}

/** Until the worker is stopped. */
async function breakWorker(expression) {
  const worker = await user.driver.inspectWorker();
  await worker.send("Runtime.evaluate", { expression });
  await worker.detach();
}

const withDatabase = (version, code) =>
  user.driver.extensionPage.evaluate(`new Promise((resolve) => {
    indexedDB.open("wordtide", ${version}).onsuccess = ({ target: { result: db } }) => {
      ${code};
      resolve(db.close());
    };
  })`);

test("a full disk keeps old pages, leaves no half page, and still allows a backup", async () => {
  await readAbout("otter");
  const before = await user.stored();
  await breakWorker(`IDBObjectStore.prototype.put = () => {
    throw new DOMException("No room", "QuotaExceededError");
  }`);
  expect(await readAbout("heron")).toMatchObject({ reason: "failed" });
  await (await expectHealthError(/disk is full.*Free some space/)).close();
  expect(await user.stored()).toBe(before);
  const settings = await user.driver.open("explorer.html#view=settings");
  const downloads = await watchDownloads(settings);
  await clickByLabel(settings, "Back up");
  await expect.poll(downloads).toHaveLength(1);
  await settings.close();

  await user.stopWorker();
  await readAbout("heron");
  await expect.poll(user.badge).toBe("");
});

test("a connection that stays closed is named, and can be tried again", async () => {
  await breakWorker(`IDBTransaction.prototype.objectStore = () => {
    throw new DOMException("Connection is closing", "UnknownError");
  }`);
  expect(await readAbout("eel")).toMatchObject({ reason: "failed" });
  const popup = await expectHealthError(/lost its connection/);
  await user.stopWorker();
  await clickByLabel(popup, "Try again");
  await expect.poll(user.badge).toBe("");
  await popup.close();
});

test("“Try again” also clears a fault that a view reported while the worker kept running", async () => {
  await readAbout("eel");
  const explorer = await user.driver.open("explorer.html");
  await explorer.evaluate(() => {
    const { objectStore } = IDBTransaction.prototype;
    IDBTransaction.prototype.objectStore = () => {
      IDBTransaction.prototype.objectStore = objectStore;
      throw new DOMException("Connection is closing", "UnknownError");
    };
    location.hash = "view=history";
  });
  await expect.poll(user.badge).toBe("!");
  await clickByLabel(explorer, "Try again");
  await expect.poll(user.badge).toBe("");
  await explorer.close();
});

test("a recapture that waits behind a failing first submission is saved", async () => {
  await breakWorker(`{
    const { add } = IDBObjectStore.prototype;
    let failureCount = 0;
    IDBObjectStore.prototype.add = function (...args) {
      if (failureCount++ < 4) throw new Error("Refused");
      return add.apply(this, args);
    };
  }`);
  const growLater = `<script>setTimeout(() => document.body.insertAdjacentHTML("beforeend", \`${article("pike")}\`), 1500)</script>`;
  await user.read("https://a.test/perch", html("Perch", article("perch") + growLater));
  await expect.poll(() => user.search("pikebank")).toHaveLength(1);
  await user.stopWorker();
});

test("a damaged index is named, and the popup's repair keeps the data", async () => {
  await withDatabase(
    undefined,
    'db.transaction("parts", "readwrite").objectStore("parts").clear()',
  );
  await (await user.openPopup()).close();
  const popup = await expectHealthError(/word index is damaged/);
  await clickByLabel(popup, "Repair");
  await expect.poll(() => user.search("otterbank")).toHaveLength(1);
  await expect.poll(user.badge).toBe("");
  expect(await checkIndex(await user.driver.open("explorer.html#view=settings"))).toBe(
    INDEX_OK_MESSAGE,
  );
  await popup.close();
});

test("withdrawn site access is named", async () => {
  const manager = await user.driver.launched.browser.newPage();
  await manager.goto("chrome://extensions");
  const setAccess = (hostAccess) =>
    manager.evaluate((update) => chrome.developerPrivate.updateExtensionConfiguration(update), {
      extensionId: new URL(user.driver.origin).host,
      hostAccess,
    });
  await setAccess("ON_CLICK");
  await (await expectHealthError(/may not read every site/)).close();
  await setAccess("ON_ALL_SITES");
  await expect.poll(user.badge).toBe("");
});

test("data from a newer version is neither wiped nor written to", async () => {
  await withDatabase(30, "");
  const before = await user.stored();
  await user.driver.restart();
  expect(await readAbout("vole")).toMatchObject({ reason: "failed" });
  await expectHealthError(/saved by a newer Wordtide/);
  expect(await user.stored()).toBe(before);
  expect(before).toContain("otterbank");
});
