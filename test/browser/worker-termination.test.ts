// The worker may stop, or lose its database, at any moment.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  article,
  checkIndex,
  fill,
  html,
  INDEX_OK_MESSAGE,
  readTexts,
  useBrowser,
} from "./fixture.ts";
import { paragraphs } from "./markup.ts";

const user = useBrowser("chromium");
const TABS = 20;
const getUrl = (tab) => `https://site${tab}.test/`;

async function expectConsistentIndex() {
  const settings = await user.driver.open("explorer.html#view=settings");
  expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
  await settings.close();
}

test("20 pages that load at once, with the worker stopped among them, are each stored once", async () => {
  const { proxy, launched } = user.driver;
  const urls = Array.from({ length: TABS }, (_, tab) => getUrl(tab));
  for (const [tab, url] of urls.entries())
    proxy.serve(url, html(`Tab ${tab}`, paragraphs(["volebank", `tab${tab}`, `row${tab}`])));
  // Each in a window of its own, since a page that is never shown is not saved.
  const tabs = await Promise.all(urls.map(() => launched.browser.newPage({ type: "window" })));
  let isLoading = true;
  const stopOften = async () => {
    for (let stops = 0; isLoading || stops < 8; stops++) await sleep(350).then(user.stopWorker);
  };
  const loads = Promise.all(tabs.map((tab, at) => tab.goto(urls[at])));
  await Promise.all([
    stopOften(),
    loads.finally(() => {
      isLoading = false;
    }),
  ]);

  await expect
    .poll(async () => (await user.search("volebank")).sort(), { timeout: 60_000 })
    .toEqual(urls.toSorted());
  const facts = await user.ask("volebank", (page) => readTexts(page, ".facts"));
  expect(facts.filter((fact) => fact.includes("times"))).toEqual([]);
  await Promise.all(tabs.map((tab) => tab.close()));
  await expectConsistentIndex();
});

test("a connection that closes between pages loses neither", async () => {
  await user.read("https://a.test/before", html("Before", article("shrew")));
  const worker = await user.driver.inspectWorker();
  const { result } = await worker.send("Runtime.evaluate", { expression: "IDBDatabase.prototype" });
  const { objects } = await worker.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId,
  });
  const closed = await worker.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.map((db) => db.close()).length; }",
  });
  await worker.detach();
  expect(closed.result.value).toBeGreaterThan(0);

  await user.read("https://a.test/after", html("After", article("shrew")));
  expect(await user.count("shrewbank")).toBe(2);
  await expectConsistentIndex();
});

test("a new cutoff shows its progress, and a stopped worker goes on with it", async () => {
  const settings = await user.driver.open("explorer.html#view=settings");
  // The worker waits for this lock, which holds the rebuild at its start.
  await settings.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request("maintenance", () => new Promise(() => held())),
      ),
  );
  await fill(settings, "input[name=cutoff]", "25");
  await settings.waitForSelector("::-p-text(Applying the new cutoff)");
  expect(await user.search("volebank")).toHaveLength(TABS);

  await user.stopWorker();
  await settings.reload();
  await expect.poll(() => settings.$$eval("progress", ({ length }) => length)).toBe(0);
  expect(await user.search("volebank")).toHaveLength(TABS);
  await expectConsistentIndex();
});
