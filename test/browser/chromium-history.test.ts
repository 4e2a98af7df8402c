import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { editHistoryFile } from "../../tools/browser/history-file.ts";
import { seedBrowserHistory } from "../../tools/browser/seed-browser-history.ts";
import { clickByLabel, readNotices, useBrowser } from "./fixture.ts";
import { readAbout, testHistorySync } from "./history-sync-suite.ts";
import { daysAgo, seedVisit } from "./seed-visits.ts";

const user = useBrowser("chromium");

testHistorySync(user);

function ageHistory(days) {
  const microseconds = days * 86_400e6;
  return editHistoryFile(
    user.driver.profile,
    `UPDATE visits SET visit_time = visit_time - ${microseconds};
    UPDATE urls SET last_visit_time = last_visit_time - ${microseconds}`,
  );
}

test("the browser's own expiry erases nothing, and asks nothing", async () => {
  const url = "https://mirror.test/expiring";
  await user.driver.extensionPage.evaluate((url) => chrome.history.addUrl({ url }), url);
  await user.driver.restart(() => ageHistory(100));
  await seedVisit(user, url, "expiring", daysAgo(100));
  expect(await user.stored()).toMatch(/"mirrored":\[\[\d/);
  const removal = await user.driver.extensionPage.evaluate(
    () => new Promise((resolve) => chrome.history.onVisitRemoved.addListener(resolve)),
  );
  expect(removal.urls).toContain(url);

  await sleep(1000);
  await user.driver.extensionPage.evaluate(async () => {
    await navigator.locks.request("mirror", () => undefined);
  });
  expect(await user.search("expiring")).toEqual([url]);
  expect(await readNotices(await user.driver.open("popup.html"))).toBe("");
});

test("a deletion while Wordtide is not running is found at its start, which hides and asks", async () => {
  await readAbout(user, "zzoffline");
  await readAbout(user, "online");
  await user.driver.restart(() =>
    editHistoryFile(
      user.driver.profile,
      "DELETE FROM visits WHERE url IN (SELECT id FROM urls WHERE url LIKE '%zzoffline')",
    ),
  );
  await expect.poll(user.badge).toBe("?");
  expect([await user.count("zzoffline"), await user.count("online")]).toEqual([0, 1]);
  await clickByLabel(await user.driver.open("popup.html"), "Erase them");
  await expect.poll(user.stored).not.toContain("zzoffline");
});

test("a visit that the history hides behind a later replaceState is not taken for lost", async () => {
  await readAbout(user, "scrolled", "https://mirror.test/scrolled?utm_source=letter");
  await sleep(3500);
  await user.driver.tab.evaluate(() => history.replaceState(null, "", "/scrolled#part"));
  await user.driver.restart();
  await user.driver.send("scanHistory", null);
  expect([await user.badge(), await user.count("scrolled")]).toEqual(["", 1]);
});

test("imported visits of other devices stay when they leave the history", async () => {
  const visits = ["laptop", "zzdesktop"].map((name) => ({
    url: `https://synced.test/${name}`,
    title: name,
    visitTime: Math.round(daysAgo(3)),
  }));
  await seedBrowserHistory(user.driver, visits);
  await user.driver.restart(() =>
    editHistoryFile(
      user.driver.profile,
      "UPDATE visits SET originator_cache_guid = 'other' WHERE url IN (SELECT id FROM urls WHERE url LIKE '%laptop')",
    ),
  );
  await clickByLabel(await user.driver.open("explorer.html#view=import"), "Import 2 pages");
  await expect.poll(() => user.count("site:synced.test")).toBe(2);
  for (const { url } of visits)
    await user.driver.extensionPage.evaluate((url) => chrome.history.deleteUrl({ url }), url);
  await expect.poll(user.stored).not.toContain("zzdesktop");
  expect(await user.search("site:synced.test")).toEqual([visits[0].url]);
});

test("deleting more URLs at once than storage.session could hold erases them all", async () => {
  const visitTime = Math.round(daysAgo(2));
  const visits = Array.from({ length: 12_000 }, (_, index) => ({
    url: `https://bulk.test/${index}/${"long-path-".repeat(100)}`,
    title: "Bulk",
    visitTime: visitTime + index,
  }));
  await seedBrowserHistory(user.driver, visits);
  for (const index of [0, 6000, 11_999])
    await seedVisit(user, visits[index].url, "zzbulk", visits[index].visitTime);
  await user.driver.extensionPage.evaluate(
    (startTime) => chrome.history.deleteRange({ startTime, endTime: Date.now() }),
    visitTime - 1,
  );
  await expect.poll(user.stored, { timeout: 90_000, interval: 1000 }).not.toContain("bulk.test");
});
