// The browser's history is deleted, cleared and expires. Both browsers run this.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { clickByLabel, readNotices, readTexts } from "./fixture.ts";
import { paragraphs, story } from "./markup.ts";
import { daysAgo, seedVisit } from "./seed-visits.ts";

export const readAbout = (user, subject, url = `https://mirror.test/${subject}`) =>
  user.read(url, story(subject, paragraphs([subject, `${subject}s`])));

export function testHistorySync(user) {
  const history = (method, argument) =>
    user.driver.extensionPage.evaluate(
      (method, ...given) => chrome.history[method](...given),
      method,
      ...(argument ? [argument] : []),
    );
  const timesRead = async (subject) =>
    /read (\d+) times/.exec(await user.ask(subject, (page) => readTexts(page, ".facts")))?.[1] ??
    "1";

  test("a page deleted in the browser leaves no trace here", async () => {
    await readAbout(user, "zzdeleted");
    await readAbout(user, "stays");
    await history("deleteUrl", { url: "https://mirror.test/zzdeleted" });
    await expect.poll(user.stored).not.toContain("zzdeleted");
    expect(await user.search("stays")).toHaveLength(1);
  });

  test("deleting one URL of a page takes only its visits", async () => {
    await readAbout(user, "twice");
    // Visits within three seconds count as one.
    await sleep(3200);
    await readAbout(user, "twice", "https://mirror.test/twice?utm_source=x");
    expect(await timesRead("twice")).toBe("2");
    await history("deleteUrl", { url: "https://mirror.test/twice?utm_source=x" });
    await expect.poll(() => timesRead("twice")).toBe("1");
    expect(await user.search("twice")).toHaveLength(1);
  });

  test("deleting a range of time takes only the visits in it", async () => {
    const startTime = Date.now();
    await readAbout(user, "stays");
    await readAbout(user, "zzrange");
    expect(await timesRead("stays")).toBe("2");
    await history("deleteRange", { startTime, endTime: Date.now() });
    await (await user.driver.open("popup.html")).close();
    await expect.poll(() => timesRead("stays")).toBe("1");
    expect(await user.search("stays")).toHaveLength(1);
    await expect.poll(user.stored).not.toContain("zzrange");
  });

  test("with the setting off, nothing is deleted", async () => {
    const settings = await user.driver.open("explorer.html#view=settings");
    const toggle = async (state) => {
      await settings.$eval("input[name=mirrorsHistory]", (box) => box.click());
      await expect.poll(user.stored).toContain(`"mirrorsHistory","value":${state}`);
    };
    await toggle(false);
    await readAbout(user, "spared");
    await history("deleteUrl", { url: "https://mirror.test/spared" });
    await readAbout(user, "zzmarker");
    await toggle(true);
    // A deletion during the baseline scan is only asked about.
    await expect.poll(user.stored).toContain('"needsHistoryBaseline","value":false');
    await history("deleteUrl", { url: "https://mirror.test/zzmarker" });
    await expect.poll(() => user.search("zzmarker")).toEqual([]);
    expect(await user.search("spared")).toHaveLength(1);
    await settings.close();
  });

  test("visits that were kept while it was off stay when another entry is deleted", async () => {
    const setMirror = (mirrorsHistory) => user.driver.send("changeSettings", { mirrorsHistory });
    await readAbout(user, "kept");
    await setMirror(false);
    await history("deleteAll");
    await readAbout(user, "kept");
    await setMirror(true);
    await readAbout(user, "zzunrelated");
    await history("deleteUrl", { url: "https://mirror.test/zzunrelated" });
    await expect.poll(user.stored).not.toContain("zzunrelated");
    await user.driver.extensionPage.evaluate(() => chrome.storage.session.remove("nextScan"));
    await user.driver.send("scanHistory", null);
    expect([await timesRead("kept"), await user.badge()]).toEqual(["2", ""]);
    expect(await user.search("spared")).toHaveLength(1);
  });

  test("a page that was opened by a text-fragment link goes with the last hour", async () => {
    const startTime = Date.now();
    await readAbout(user, "zzpassage", "https://mirror.test/zzpassage#:~:text=The%20zzpassage");
    await history("deleteRange", { startTime, endTime: Date.now() });
    await expect.poll(user.stored).not.toContain("zzpassage");
  });

  test("clearing all erases the last 85 days, and hides what is older or foreign until asked", async () => {
    await seedVisit(user, "https://mirror.test/ancient", "ancient", daysAgo(400));
    await seedVisit(user, "https://mirror.test/foreign", "foreign", daysAgo(5));
    await readAbout(user, "zzrecent");
    await history("deleteAll");
    await expect.poll(user.stored).not.toContain("zzrecent");
    expect(await user.search("")).toEqual([]);
    await expect.poll(user.badge).toBe("?");
    await readAbout(user, "afterwards");
    expect(await user.search("")).toEqual(["https://mirror.test/afterwards"]);

    const popup = await user.driver.open("popup.html");
    await expect.poll(() => readNotices(popup)).toContain("last 85 days are erased");
    await clickByLabel(popup, "Keep them");
    await expect.poll(() => user.search("ancient")).toHaveLength(1);
    expect(await user.search("foreign")).toHaveLength(1);

    await history("deleteAll");
    await clickByLabel(popup, "Erase them");
    await expect.poll(user.stored).not.toContain("mirror.test");
    await expect.poll(user.badge).toBe("");
    await popup.close();
  });
}
