// The retention period, and a clock that jumps.

import { expect, test } from "vitest";
import { clickByLabel, fill, readNotices, useBrowser } from "./fixture.ts";
import { daysAgo, seedVisit } from "./seed-visits.ts";

const user = useBrowser("chromium");

const runPeriodicMaintenance = () =>
  user.driver.extensionPage.evaluate(() => chrome.alarms.create("chores", { when: 1 }));

/** Until the worker stops. */
async function shiftWorkerClock(days) {
  await user.driver.send("runMaintenance", null);
  const worker = await user.driver.inspectWorker();
  const expression = `Date.now = () => new Date().getTime() + ${days} * 86400000`;
  await worker.send("Runtime.evaluate", { expression });
  await worker.detach();
}

test("a period applies only on confirmation, and Undo takes back both it and the deletion", async () => {
  await seedVisit(user, "https://old.test/1", "zzspring", daysAgo(60));
  const settings = await user.driver.open("explorer.html#view=settings");
  for (const days of ["365", "90", "30"]) await fill(settings, "select", days);
  await clickByLabel(settings, "Cancel");
  expect(await user.stored()).not.toContain("keptDays");

  await fill(settings, "select", "30");
  await clickByLabel(settings, "Forget 1 page");
  await expect.poll(() => user.search("zzspring")).toEqual([]);
  await runPeriodicMaintenance();
  await clickByLabel(settings, "Undo forgetting older than 30 days");
  await expect.poll(() => user.search("zzspring")).toHaveLength(1);
  await expect.poll(() => settings.$eval("select", ({ value }) => value)).toBe("0");
  await settings.close();
});

test("each run erases what has just passed the period", async () => {
  await user.driver.send("setRetention", 365);
  await seedVisit(user, "https://old.test/2", "zzolder", daysAgo(366));
  await runPeriodicMaintenance();
  await expect.poll(user.stored).not.toContain("zzolder");
  expect(await user.search("")).toHaveLength(1);
});

test("after the clock jumps ahead it asks, and the question goes when the clock is back", async () => {
  await shiftWorkerClock(730);
  await runPeriodicMaintenance();
  const popup = await user.driver.open("popup.html");
  await expect.poll(() => readNotices(popup)).toContain("Is this computer’s date right?");
  expect(await user.stored()).toContain("zzspring");

  await shiftWorkerClock(0);
  await runPeriodicMaintenance();
  await expect.poll(() => readNotices(popup)).toBe("");
  expect(await user.search("zzspring")).toHaveLength(1);

  await shiftWorkerClock(730);
  await runPeriodicMaintenance();
  await clickByLabel(popup, "Keep them");
  await expect.poll(user.stored).toContain('"keptDays","value":0');
  await shiftWorkerClock(0);
  expect(await user.search("zzspring")).toHaveLength(1);
});

test("a forgotten page is purged though the clock is set back", async () => {
  await user.driver.send("forget", { from: 0, until: Date.now() });
  await shiftWorkerClock(-30);
  await user.driver.send("runMaintenance", null);
  expect(await user.stored()).not.toContain("zzspring");
});
