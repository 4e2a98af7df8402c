// A restore reproduces a profile, and merges with an import in either order.

import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { click, openExplorer } from "./explorer-tasks.ts";
import { clickByLabel, fill, readNotices, readTexts, useBrowser } from "./fixture.ts";
import { readAbout } from "./history-sync-suite.ts";
import { backUp, parseBackup, readTransferResult, restore } from "./transfer.ts";

const user = useBrowser("chromium");

/** The database is deleted with the extension. The browser's history stays. */
async function reinstall() {
  await user.driver.launched.browser.uninstallExtension(new URL(user.driver.origin).host);
  await user.driver.install();
  await user.driver.closeWelcome();
}

async function importHistory() {
  const page = await user.driver.open("explorer.html#view=import");
  await click(page, "button", "Import 2 pages");
  await expect.poll(() => readNotices(page)).toContain("Imported");
  await page.close();
}

const selectPages = (lines) =>
  lines.filter(({ type }) => type === "page").sort((a, b) => a.address.localeCompare(b.address));

function toFormat1(file) {
  const lines = parseBackup(file).map(
    ({ browserTimes, importedVisits, signedOutAt, ...line }) => line,
  );
  return gzipSync(
    [{ format: "wordtide-backup", version: 1 }, ...lines]
      .map((line) => JSON.stringify(line))
      .join("\n"),
  );
}

let backup: Buffer;

test.each([
  ["import, then restore", true, false],
  ["restore, then import", false, false],
  ["import, then restore format 1", true, true],
  ["restore format 1, then import", false, true],
])("%s: all text comes back, and each visit once", async (_, importsFirst, isFormat1) => {
  if (!backup) {
    for (const subject of ["otter", "heron", "otter"]) await readAbout(user, subject);
    await user.driver.tab.goto("about:blank");
    backup = await backUp(user);
  }
  await reinstall();
  if (importsFirst) await importHistory();
  expect(await restore(user, isFormat1 ? toFormat1(backup) : backup)).toMatch(/^Restored/);
  if (!importsFirst) await importHistory();
  const expected = selectPages(parseBackup(backup)).map(({ signedOutAt, ...page }) => page);
  expect(selectPages(parseBackup(await backUp(user)))).toMatchObject(expected);
});

test("an empty profile gets the kept pages, the rules and the settings, and is told of them", async () => {
  const settings = await user.addRules("mirror.test");
  await clickByLabel(settings, "Keep");
  await settings.click("input[name=backsUpWeekly]");
  await fill(settings, "select", "365");
  await clickByLabel(settings, "Apply");
  await expect.poll(user.stored).toContain('"keptDays","value":365');
  const original = await backUp(user);
  await reinstall();
  expect(await restore(user, original)).toBe(
    "Restored: 2 pages added. Settings changed: 1 rule added, weekly backup on, keeping what you read for 365 days.",
  );
  expect(parseBackup(await backUp(user))).toEqual(parseBackup(original));
});

test("a refused download is no backup", async () => {
  await reinstall();
  const settings = await user.driver.open("explorer.html#view=settings");
  const session = await settings.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "deny" });
  await clickByLabel(settings, "Back up");
  await expect.poll(() => readTransferResult(settings)).toMatch(/^No backup was made: .*cancel/i);
  expect(await user.stored()).not.toContain("backedUpAt");
});

test("an import with no allowed site names that cause", async () => {
  await user.driver.send("changeSettings", { onlyAllowed: true });
  const page = await openExplorer(user, "view=import");
  expect((await readTexts(page, "main p")).join()).toContain(
    "You save only the sites that you allow",
  );
});

test.each([
  ["blank lines", "\n", /blank lines/],
  ["white space", `${" ".repeat(1e6)}\n`, /unpacks to over/],
  ["rules", '{"type":"rule","kind":"site","pattern":"a.test"}\n', /over 100,000 rules/],
])("a small file that unpacks to endless %s is refused with the cause", async (_, line, cause) => {
  const text = `{"format":"wordtide-backup","version":2}\n${line.repeat(2e8 / line.length)}`;
  expect(await restore(user, gzipSync(text))).toMatch(cause);
});
