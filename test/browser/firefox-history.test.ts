import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clickByLabel, readNotices, useBrowser } from "./fixture.ts";
import { testHistorySync } from "./history-sync-suite.ts";
import { paragraphs, story } from "./markup.ts";
import { daysAgo, seedVisit } from "./seed-visits.ts";

const user = useBrowser("firefox");

testHistorySync(user);

const CLEAR_ONLY_HISTORY = Object.entries({
  browsingHistoryAndDownloads: true,
  cookiesAndStorage: false,
})
  .map(([name, value]) => `user_pref("privacy.clearOnShutdown_v2.${name}", ${value});\n`)
  .join("");

test("an old visit goes if older ones remain; the oldest may have expired, and is asked about", async () => {
  const getUrl = (subject) => `https://mirror.test/${subject}`;
  const remove = (subject) =>
    user.driver.extensionPage.evaluate((url) => chrome.history.deleteUrl({ url }), getUrl(subject));
  for (const [subject, visitTime] of [
    ["oldest", daysAgo(300)],
    ["zzold", daysAgo(200)],
  ]) {
    await user.driver.extensionPage.evaluate((visit) => chrome.history.addUrl(visit), {
      url: getUrl(subject),
      visitTime,
    });
    await seedVisit(user, getUrl(subject), subject, visitTime);
  }
  await remove("zzold");
  await expect.poll(user.stored).not.toContain("zzold");

  await remove("oldest");
  const popup = await user.driver.open("popup.html");
  await expect.poll(() => readNotices(popup)).toContain("deleted by you or expired");
  expect(await user.search("oldest")).toHaveLength(1);
  await clickByLabel(popup, "Keep them");
  await expect.poll(() => readNotices(popup)).toBe("");
  expect(await user.search("oldest")).toHaveLength(1);
});

test("with “Clear history when Firefox closes”, the next start hides the lost visits and asks", async () => {
  const setClearOnShutdown = (isOn) =>
    user.driver.restart(() =>
      appendFile(
        join(user.driver.profile, "prefs.js"),
        `user_pref("privacy.sanitize.sanitizeOnShutdown", ${isOn});\n${CLEAR_ONLY_HISTORY}`,
      ),
    );
  await setClearOnShutdown(true);
  await user.read("https://mirror.test/closing", story("Closing", paragraphs(["closing"])));
  await setClearOnShutdown(false);
  const popup = await user.driver.open("popup.html");
  await expect.poll(() => readNotices(popup)).toContain("has lost recent visits to 1 page");
  expect(await user.search("closing")).toEqual([]);
  await clickByLabel(popup, "Keep them");
  await expect.poll(() => user.search("closing")).toHaveLength(1);
});

test("the browser's own expiry erases nothing, though it takes a visit of 20 days", async () => {
  const url = "https://mirror.test/expiring";
  const visitTime = daysAgo(20);
  await user.driver.extensionPage.evaluate((visit) => chrome.history.addUrl(visit), {
    url,
    visitTime,
  });
  await seedVisit(user, url, "expiring", visitTime);
  // Firefox lets its oldest visits go once it has more pages than it wants.
  const preferences = Object.entries({ max_pages: 0, interval_seconds: 2 }).map(
    ([name, value]) => `user_pref("places.history.expiration.${name}", ${value});\n`,
  );
  await user.driver.restart(() =>
    appendFile(join(user.driver.profile, "prefs.js"), preferences.join("")),
  );
  await user.read("https://mirror.test/today", story("Today", paragraphs(["today"])));
  const popup = await user.driver.open("popup.html");
  await expect
    .poll(() => readNotices(popup), { timeout: 60_000 })
    .toContain("deleted by you or expired");
  expect(
    await user.driver.extensionPage.evaluate((url) => chrome.history.getVisits({ url }), url),
  ).toEqual([]);
  expect(await user.search("expiring")).toEqual([url]);
});

test("withdrawn site access shows on the icon and in the popup", async () => {
  await user.driver.extensionPage.evaluate(() =>
    chrome.permissions.remove({ origins: ["https://*/*"] }),
  );
  await expect.poll(user.badge).toBe("!");
  const popup = await user.driver.open("popup.html");
  await expect.poll(() => readNotices(popup)).toContain("may not read every site");
});
