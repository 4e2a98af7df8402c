// What people come to the explorer for, each in three actions or fewer. Both browsers run this.

import { expect, onTestFinished, test } from "vitest";
import { formatIsoDay } from "../../src/core/time/days.ts";
import { FRONT_PAGE_URL, samplePages } from "../sites/index.ts";
import { PAGES, readLinks, readTexts, TOPICS, waitForIdle } from "./fixture.ts";
import { THAT_TUESDAY, TUESDAYS_PAGE } from "./seed-six-months.ts";

export async function openExplorer(user, hash = "") {
  const page = await user.driver.open(`explorer.html#${hash}`);
  onTestFinished(() => page.close());
  await page.setViewport({ width: 1280, height: 900 });
  await waitForIdle(page);
  return page;
}

/** With the real pointer. */
export async function click(page, selector, text = "") {
  const target = await page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (one) => text === "" || one.textContent === text,
      ),
    {},
    selector,
    text,
  );
  await target.click();
  await waitForIdle(page);
}

async function readClipboard(page) {
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("textarea")),
  );
  await field.focus();
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await page.keyboard.up("Control");
  return field.evaluate(({ value }) => value);
}

export function testExplorerTasks(user, planted) {
  test("the fourth reply of a thread is found from one and a half words", async () => {
    const page = await openExplorer(user);
    await page.keyboard.type("cane banne");
    await waitForIdle(page);
    expect(await readLinks(page)).toEqual([expect.stringContaining("/t/sourdough-sticks")]);
    expect(await page.$eval(PAGES, ({ href }) => href)).toMatch(/text=.*cane%20banneton/);
    await click(page, '[aria-label^="Saved text"]');
    const posts = await page.$$eval(".post", (all) =>
      all.map((post) => post.querySelectorAll("mark").length),
    );
    expect(posts).toEqual([0, 0, 0, 0, 2, 0]);
  });

  test("a topic is narrowed by a related one and by 90 days, and its list copied", async () => {
    const page = await openExplorer(user, "q=topic:sourdough");
    await click(page, TOPICS, "hydration");
    const allTime = await readLinks(page);
    await click(page, ".pill", "90 days");
    const recent = await readLinks(page);
    await click(page, "button", "Copy as Markdown");
    await expect
      .poll(() => readTexts(page, ".export-state"))
      .toEqual([expect.stringContaining("Copied")]);

    const isRecent = (url) =>
      planted().find(({ address }) => address === url).visits[0] > Date.now() - 90 * 86_400_000;
    expect(recent.toSorted()).toEqual(allTime.filter(isRecent).sort());
    expect([recent.length > 0, recent.length < allTime.length]).toEqual([true, true]);
    const copied = [...(await readClipboard(page)).matchAll(/^- \[.+\]\((.+)\) – /gm)].map(
      ([, url]) => url,
    );
    expect(copied).toEqual(expect.arrayContaining(recent));
    expect(copied.filter((url) => !isRecent(url))).toEqual([]);
  });

  test("one click shows what was new this week", async () => {
    const page = await openExplorer(user);
    await click(page, ".pill", "Week");
    const rising = (await readTexts(page, '[aria-label="New or rising"] a')).join();
    expect(rising).toMatch(/otter/i);
    expect(rising).not.toMatch(/sourdough|PostgreSQL|Lisbon/);
  });

  test("a page from that Tuesday afternoon is found with no word", async () => {
    const page = await openExplorer(user, "view=history");
    await click(page, `.calendar [value="${formatIsoDay(THAT_TUESDAY)}"]`);
    const afternoon = () =>
      page.$$eval('[aria-label="Pages"] > li', (items) =>
        items
          .filter((item) => item.querySelector("h4")?.textContent === "Afternoon")
          .map((item) => item.querySelector("a").href),
      );
    await expect.poll(afternoon).toEqual([expect.stringContaining(TUESDAYS_PAGE)]);
    expect((await readTexts(page, TOPICS)).join()).toMatch(/fado/);
  });

  test("from a topic to its authors, and on to what else one of them wrote about", async () => {
    const page = await openExplorer(user, "q=topic:Lisbon");
    expect(await readTexts(page, '[aria-label="Authors"] a')).toEqual([
      "Inês Carrilonge",
      "Marta Quillfeather",
    ]);
    await click(page, '[aria-label="Authors"] a', "Marta Quillfeather");
    expect(await readTexts(page, TOPICS)).not.toContain("sourdough");
    await click(page, '[aria-label="Remove Lisbon"]');
    expect(await readTexts(page, TOPICS)).toContain("sourdough");
    const hers = samplePages.filter(({ authors }) => authors.includes("Marta Quillfeather"));
    expect((await readLinks(page)).sort()).toEqual(hers.map(({ url }) => url).sort());
  });

  test("a missing page is explained, and brought back", async () => {
    const page = await openExplorer(user, "q=regatta");
    await click(page, "a", "Missing a page?");
    expect(await readTexts(page, '[aria-label="Ignored automatically"] li')).toEqual([
      expect.stringMatching(/items were new on your last visit/),
    ]);
    await click(page, "button", "Always keep");
    await page.evaluate(() => history.back());
    await expect.poll(() => readLinks(page)).toEqual([FRONT_PAGE_URL]);
  });

  test("a URL that a rule keeps out is explained, and let in", async () => {
    await (await user.addRules("*.ruled.test/docs/*")).close();
    const page = await openExplorer(user, "view=ignored");
    await page.type("input[name=find]", "www.ruled.test/docs/a");
    const said = async () => (await readTexts(page, ".diagnosis p")).join();
    await expect.poll(said).toBe("It is not saved: ignored by your rule *.ruled.test/docs/*.");
    await click(page, "button", "Remove rule");
    await expect.poll(said).toContain("no rule keeps it out");
  });
}
