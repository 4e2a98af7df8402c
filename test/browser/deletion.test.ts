import { expect, test } from "vitest";
import {
  checkIndex,
  clickByLabel,
  fill,
  INDEX_OK_MESSAGE,
  readNotices,
  readTexts,
  TOPICS,
  useBrowser,
} from "./fixture.ts";
import { front, numbered, paragraphs, story } from "./markup.ts";
import { daysAgo, seedVisit } from "./seed-visits.ts";
import { backUp, parseBackup } from "./transfer.ts";

const user = useBrowser("chromium");

const readAbout = (url, subject) =>
  user.read(url, story(`On ${subject}`, paragraphs([subject, `${subject} lore`, url])));
const explore = (query) => user.driver.open(`explorer.html#q=${encodeURIComponent(query)}`);

async function forgetAll(query, loss) {
  const page = await explore(query);
  await clickByLabel(page, "Forget these…");
  await clickByLabel(page, `Forget ${loss}`);
  await expect.poll(() => readNotices(page)).toContain(`Forgot ${loss}: ${query}`);
  return page;
}

const backupText = async () => parseBackup(await backUp(user));

test("what is forgotten is hidden at once, and Undo brings it back", async () => {
  await readAbout("https://kept.test/1", "kestrel");
  await readAbout("https://kept.test/2", "dipper");
  const page = await explore("");
  await clickByLabel(page, "Forget On kestrel");
  await expect.poll(() => readTexts(page, ".page-count")).toEqual(["1 page"]);
  expect((await readTexts(page, TOPICS)).join()).not.toContain("kestrel");
  await clickByLabel(page, "Undo forgetting On kestrel");
  await expect.poll(() => readTexts(page, ".page-count")).toEqual(["2 pages"]);
  await page.close();
});

test("each deletion has its own Undo, and Ctrl+Z in a text field is the field's", async () => {
  const page = await explore("");
  const pressUndoKey = async () => {
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    await page.keyboard.up("Control");
  };
  await clickByLabel(page, "Forget On kestrel");
  await clickByLabel(page, "Forget On dipper");
  await expect
    .poll(() => readNotices(page))
    .toBe("Forgot 1 page: On kestrel Forgot 1 page: On dipper");
  await page.type("input[type=search]", "x");
  await pressUndoKey();
  await expect.poll(() => page.$eval("input[type=search]", ({ value }) => value)).toBe("");
  expect(await readNotices(page)).toContain("On dipper");
  await page.focus("main");
  await pressUndoKey();
  await expect.poll(() => readNotices(page)).toBe("Forgot 1 page: On kestrel");
  await clickByLabel(page, "Undo forgetting On kestrel");
  await expect.poll(() => user.count("")).toBe(2);
  await page.close();
});

test("a deletion selects exact matches only", async () => {
  await readAbout("https://bank.example/1", "zzcat");
  await readAbout("https://bank.example.org/1", "zzcatalog");
  expect(await user.count("zzcat")).toBe(2);
  await (await forgetAll("zzcat", "1 page")).close();
  await expect.poll(user.stored).not.toContain("bank.example/");
  const page = await explore("site:bank.example");
  await clickByLabel(page, "Forget these…");
  await page.waitForSelector("::-p-text(Nothing matches exactly)");
  await page.close();
  await (await forgetAll("site:bank.example.org", "1 page")).close();
  await expect.poll(user.stored).not.toContain("zzcat");
});

test("a site, a topic, a search and a time leave no trace, though the worker stops", async () => {
  const before = await backupText();
  for (const page of [1, 2, 3]) await readAbout(`https://zzsite.test/${page}`, `zzgull${page}`);
  for (const from of [1, 21])
    await user.read("https://zzsite.test/", front(numbered("zznews", from, from + 14)));
  await readAbout("https://kept.test/zz3", "zztopic");
  await readAbout("https://kept.test/zz4", "zzsearch");
  await seedVisit(user, "https://kept.test/zz5", "zztime", daysAgo(40));
  await seedVisit(user, "https://kept.test/1", "kestrel", daysAgo(40));
  expect(await user.stored()).toMatch(/zzgull1/);

  await (await forgetAll("site:zzsite.test", "4 pages")).close();
  await (await forgetAll("topic:zztopic", "1 page")).close();
  await (await forgetAll("zzsearch lore", "1 page")).close();
  await (await forgetAll("before:30d", "1 page, and some visits to 1 more")).close();
  expect(await user.search("zz")).toEqual([]);
  await user.stopWorker();

  await expect.poll(user.stored).not.toMatch(/zz[sgnt\d]/);
  expect(await backupText()).toEqual(before);
  const settings = await user.driver.open("explorer.html#view=settings");
  expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
  await settings.close();
});

test("the settings show disk use by site, and a retention period erases what is older", async () => {
  await seedVisit(user, "https://old.test/", "zzold", daysAgo(400));
  const settings = await user.driver.open("explorer.html#view=settings");
  const getUsage = () =>
    readTexts(settings, '[aria-label="Disk use by site"] li > div:first-child');
  await expect
    .poll(getUsage)
    .toEqual([
      expect.stringMatching(/^kept.test[\d.]+ kB · 2 pages$/),
      expect.stringMatching(/^old.test/),
    ]);
  await fill(settings, "select", "365");
  await clickByLabel(settings, "Forget 1 page");
  await expect.poll(user.stored).not.toContain("zzold");
  await expect.poll(getUsage).toHaveLength(1);
  expect(await user.search("")).toHaveLength(2);
  await settings.close();
});

test("everything can be forgotten, but for a page that is read meanwhile", async () => {
  const settings = await user.driver.open("explorer.html#view=settings");
  await clickByLabel(settings, "Forget everything");
  await clickByLabel(settings, "Forget 2 pages");
  await readAbout("https://kept.test/2", "wagtail");
  await expect.poll(user.stored).not.toMatch(/kestrel|dipper/);
  expect(await user.search("")).toEqual(["https://kept.test/2"]);
});
