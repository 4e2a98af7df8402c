// The explorer's finer points, in one browser.

import { readFileSync } from "node:fs";
import { dsvFormat } from "d3-dsv";
import { timeDay } from "d3-time";
import { beforeAll, expect, test } from "vitest";
import { formatIsoDay } from "../../src/core/time/days.ts";
import { createCapture } from "../../tools/bench/fill-store.ts";
import { createPageLine, seedPages } from "../../tools/browser/seed.ts";
import { click, openExplorer } from "./explorer-tasks.ts";
import {
  clickByLabel,
  fill,
  IGNORED,
  PAGES,
  readLinks,
  readTexts,
  TOPICS,
  useBrowser,
  waitForIdle,
  watchDownloads,
} from "./fixture.ts";
import { numbered, paragraph } from "./markup.ts";
import { daysAgo } from "./seed-visits.ts";

const user = useBrowser("chromium");
const COUNT = 400;
const getUrl = (number) => `https://site${number % 50}.test/${number}`;

function createNumberedLine(url, title, text, time, topics) {
  const phrases = topics.map((label, rank) => ({ key: label, label, weight: 90 - rank * 10 }));
  return createPageLine(createCapture({ url, title, text }), [Math.round(time)], { phrases });
}

beforeAll(() =>
  seedPages(
    user.driver,
    numbered("page", 0, COUNT - 1).map((name, number) =>
      // Every tenth is a copy of the one before it.
      createNumberedLine(
        getUrl(number),
        `Walk ${number}`,
        paragraph(number % 10 === 9 ? `page${number - 1}x` : name),
        daysAgo(0.01 + number / 4),
        [["moor", "fen", "heath"][number % 3], `hill${number % 7}`],
      ),
    ),
  ),
);

const readQuery = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("q");

test.each([
  ["", PAGES, COUNT * 0.9],
  ["view=history", '[aria-label="Pages"] a[target]', COUNT],
])(
  "scrolling through #%s shows each row once, and keeps few of them",
  async (hash, links, count) => {
    const page = await openExplorer(user, hash);
    const seen = new Set();
    for (let isAtEnd = false; !isAtEnd;) {
      await expect.poll(() => page.$$('.long-list > [aria-hidden="true"]')).toEqual([]);
      const titles = await readTexts(page, links);
      expect(new Set(titles).size).toBe(titles.length);
      expect(titles.length).toBeLessThanOrEqual(90);
      for (const title of titles) seen.add(title);
      isAtEnd = await page.evaluate(() => {
        const before = scrollY;
        scrollBy(0, 1400);
        return scrollY === before;
      });
      await waitForIdle(page);
    }
    expect(seen.size).toBe(count);
  },
);

test("Back returns to the place in the list", async () => {
  const page = await openExplorer(user);
  await page.evaluate(() => scrollTo(0, 1500));
  await expect.poll(() => page.evaluate(() => history.state?.scrollY)).toBe(1500);
  await clickByLabel(page, "Saved text of Walk 15");
  await expect.poll(() => readTexts(page, ".page-title")).toEqual(["Walk 15"]);
  expect(await readTexts(page, '[aria-label="Read just before"] a')).toContain("Walk 16");
  expect(await readTexts(page, '[aria-label="Read just after"] a')).toContain("Walk 14");
  const similar = await readTexts(page, '[aria-label="Similar pages"] a');
  expect(similar.map((title) => title.slice(5) % 21)).toEqual([15, 15, 15, 15, 15]);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(1500);
});

test("brushing the timeline chooses days, and every panel follows", async () => {
  const page = await openExplorer(user, "q=topic:moor");
  const { x, y, width } = await (await page.$(".timeline")).boundingBox();
  await page.mouse.move(x + width * 0.5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + 20, { steps: 4 });
  await page.mouse.up();
  await waitForIdle(page);
  const [from, until] = /^topic:moor after:(\S+) before:(\S+)$/
    .exec(readQuery(page))
    .slice(1)
    .map((day) => new Date(`${day}T00:00`));
  expect(timeDay.count(from, until)).toBeCloseTo(20, -1);
  const count = Number.parseInt((await readTexts(page, ".page-count"))[0], 10);
  expect(Math.abs(count - (timeDay.count(from, until) * 4) / 3)).toBeLessThan(2);
  expect(await readTexts(page, '[aria-label="Authors"] li')).toEqual([`No author found ${count}`]);

  await page.mouse.click(x + width * 0.6, y + 20);
  await waitForIdle(page);
  expect(await readTexts(page, ".page-count")).toEqual([expect.stringMatching(/^[12] page/)]);
  await click(page, ".chip:last-of-type");
  expect(readQuery(page)).toBe("topic:moor");
});

test("the keyboard alone chooses dates and a day", async () => {
  const page = await openExplorer(user, "view=history");
  await page.focus('.calendar [tabindex="0"]');
  for (const key of ["ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  const day = (offset) => formatIsoDay(timeDay.offset(timeDay(), offset));
  await expect.poll(() => readQuery(page)).toBe(`after:${day(-8)} before:${day(-7)}`);

  await page.focus("[popovertarget]");
  for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
  await fill(page, "input:focus", day(-20));
  await page.keyboard.press("Enter");
  await expect.poll(() => readQuery(page)).toBe(`after:${day(-20)} before:${day(-7)}`);
  await page.keyboard.type("/fen");
  await expect.poll(() => readQuery(page)).toMatch(/ fen$/);
});

test("the list is saved as CSV, whole and in its order, and the cloud as an image", async () => {
  const page = await openExplorer(user, "q=topic:fen&sort=newest");
  const downloads = await watchDownloads(page);
  await clickByLabel(page, "Save as CSV");
  await clickByLabel(page, "Save the cloud as an image");
  await expect.poll(downloads).toHaveLength(2);
  const [image, table] = downloads()
    .sort()
    .map((path) => readFileSync(path));
  const addresses = table
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[1]);
  expect(addresses).toEqual(
    [...Array(COUNT).keys()].filter((number) => number % 3 === 1).map(getUrl),
  );
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16), image.length > 20_000]).toEqual([
    "PNG",
    2192,
    true,
  ]);
});

test("a site opens its cloud, and the others stay at hand", async () => {
  const page = await openExplorer(user, "view=sites&q=topic:heath");
  await click(page, ".league-name", "site2.test");
  expect(readQuery(page)).toBe("site:site2.test topic:heath");
  expect((await readTexts(page, TOPICS)).sort()).toEqual(["hill1", "hill2", "hill5"]);
  expect(await readTexts(page, ".page-count")).toEqual(["50 sites"]);
  await click(page, "a", "See 3 pages");
  expect((await readLinks(page)).sort()).toEqual([152, 2, 302].map(getUrl));
});

test("the explorer follows the system's colors", async () => {
  const page = await openExplorer(user);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  expect([light, await paper()]).toEqual(["rgb(251, 250, 247)", "rgb(20, 24, 31)"]);
});

test("a live update leaves the words alone until the pointer has left them", async () => {
  const page = await openExplorer(user);
  const layoutResult = () =>
    page.$$eval(`${TOPICS} text`, (words) => words.map((word) => word.outerHTML));
  await page.hover(TOPICS);
  const before = await layoutResult();
  await seedPages(
    user.driver,
    numbered("new", 1, 60).map((name) =>
      createNumberedLine(`https://${name}.test/`, name, paragraph(name), Date.now(), ["glacier"]),
    ),
  );
  await expect.poll(() => readTexts(page, ".page-count")).toEqual([`${COUNT + 60} pages`]);
  await waitForIdle(page);
  expect(await layoutResult()).toEqual(before);
  await page.mouse.move(1, 1);
  await expect.poll(() => readTexts(page, TOPICS)).toContain("glacier");
});

test("one rule among a thousand is found and removed, and so is a setting", async () => {
  await (
    await user.addRules(
      numbered("host", 1, 1000)
        .map((name) => `${name}.test`)
        .join("\n"),
    )
  ).close();
  const page = await openExplorer(user, "view=ignored");
  await page.type("input[name=find]", "HOST777");
  await expect.poll(() => readTexts(page, `${IGNORED} strong`)).toEqual(["host777x.test"]);
  await clickByLabel(page, "Remove host777x.test");
  await expect.poll(() => readTexts(page, IGNORED)).toEqual([]);

  await click(page, "nav a", "Settings");
  await page.type("input[name=find]", "restore");
  await expect.poll(() => readTexts(page, ".section:not([hidden]) h2")).toEqual(["Backup"]);
});

test("the popup has a keyboard shortcut, and draws while the worker sleeps", async () => {
  const [command] = await user.driver.extensionPage.evaluate(() => chrome.commands.getAll());
  expect(command).toMatchObject({ name: "_execute_action", shortcut: expect.stringMatching(/K$/) });
  await user.stopWorker();
  const popup = await user.driver.open("popup.html");
  await expect.poll(() => readTexts(popup, TOPICS)).toContain("glacier");
  const workers = await popup.evaluate(() =>
    chrome.runtime.getContexts({ contextTypes: ["BACKGROUND"] }),
  );
  expect(workers).toEqual([]);
});

test("a title in a saved CSV file is no formula under any separator", async () => {
  const title = "Otters;=1+1;x";
  const capture = createCapture({ url: "https://formula.test/", title, text: paragraph("otter") });
  await seedPages(user.driver, [createPageLine(capture, [Date.now()])]);
  const page = await openExplorer(user, "q=site:formula.test");
  const downloads = await watchDownloads(page);
  await clickByLabel(page, "Save as CSV");
  await expect.poll(downloads).toHaveLength(1);
  const csv = readFileSync(downloads()[0], "utf8");
  expect(csv).toContain("Otters;'=1+1;x");
  const cells = [",", ";"].flatMap((separator) => dsvFormat(separator).parseRows(csv).flat());
  expect(cells.filter((cell) => cell.startsWith("="))).toEqual([]);
});
