import { beforeAll, expect, test } from "vitest";
import { clickByLabel, html, PAGES, readLinks, readTexts, TOPICS, useBrowser } from "./fixture.ts";

const user = useBrowser("chromium");
const LONG_WORDS = [
  "telecommunications",
  "photosynthesis",
  "electroencephalography",
  "counterrevolutionary",
  "microarchitecture",
  "biodegradability",
  "psycholinguistics",
  "thermodynamics",
  "crystallography",
];

beforeAll(async () => {
  for (const [index, word] of LONG_WORDS.entries()) {
    const text = `<p>On internationalization, and why the internationalization of ${word} is not all there is to ${word}.</p>`;
    await user.read(
      `https://site${index}.test/`,
      html(`On internationalization and &lt;b&gt;${word}`, text.repeat(4)),
    );
  }
});

test("the real popup shows its top ten whole, however long they are", async () => {
  const { extensionPage, launched, tab } = user.driver;
  await tab.bringToFront();
  await extensionPage.evaluate(() => chrome.action.openPopup());
  const popup = await (
    await launched.browser.waitForTarget((target) => target.url().endsWith("popup.html"))
  ).asPage();
  await expect
    .poll(() => readTexts(popup, "footer p"))
    .toEqual([expect.stringContaining("is saved")]);
  const readWords = () =>
    popup.$$eval(TOPICS, (links) =>
      links.slice(0, 10).map((link) => {
        const { left, right, top, bottom } = link.getBoundingClientRect();
        const frame = document.querySelector("main").getBoundingClientRect();
        const isInside =
          left >= 0 && right <= innerWidth && top >= frame.top && bottom <= frame.bottom;
        const size = Number.parseFloat(getComputedStyle(link.firstChild).fontSize);
        return isInside && size >= 13 ? link.textContent : "clipped";
      }),
    );
  await expect
    .poll(readWords)
    .toEqual(expect.arrayContaining(["internationalization", ...LONG_WORDS]));
  await popup.close();
});

test("the same data gives the same picture", async () => {
  const pictures = [];
  for (const _ of [1, 2]) {
    const explorer = await user.driver.open("explorer.html");
    await explorer.waitForSelector(TOPICS);
    pictures.push(await explorer.$eval('[aria-label="Topics"]', ({ innerHTML }) => innerHTML));
  }
  expect(pictures[0]).toBe(pictures[1]);
});

test("a blocked canvas gives the list twin", async () => {
  const explorer = await user.driver.open("explorer.html");
  await explorer.evaluateOnNewDocument(() => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      prototype.getImageData = (_x, _y, width, height) => ({
        data: new Uint8ClampedArray(width * height * 4).fill(255),
      });
    }
  });
  await explorer.reload();
  await expect
    .poll(() => readTexts(explorer, '[aria-label="Topics"] li a'))
    .toContain("internationalization");
});

test("Back and reload restore the explorer, and titles stay text", async () => {
  const explorer = await user.driver.open("explorer.html");
  await clickByLabel(explorer, "photosynthesis");
  await expect.poll(() => readLinks(explorer)).toEqual(["https://site1.test/"]);
  await explorer.reload();
  await expect
    .poll(() => readTexts(explorer, PAGES))
    .toEqual(["On internationalization and <b>photosynthesis"]);
  await explorer.goBack();
  await expect.poll(() => readLinks(explorer)).toHaveLength(LONG_WORDS.length);
});

test("typing searches as it goes, and leaves a half-typed filter alone", async () => {
  const explorer = await user.driver.open("explorer.html");
  await explorer.keyboard.type("site:site2.test electroenc");
  await expect.poll(() => readLinks(explorer)).toEqual(["https://site2.test/"]);
  expect(await explorer.$eval("input", ({ value }) => value)).toBe("site:site2.test electroenc");
});

test("a word is hidden by keyboard or by mouse, and comes back by Undo or from the settings", async () => {
  const explorer = await user.driver.open("explorer.html");
  const words = () => readTexts(explorer, TOPICS);
  const word = () => explorer.waitForSelector(`${TOPICS}::-p-text(photosynthesis)`);
  await (await word()).evaluate((text) => text.closest("a").focus());
  await explorer.keyboard.press("Delete");
  await expect.poll(words).not.toContain("photosynthesis");
  await explorer.waitForSelector("button:focus");
  await explorer.keyboard.press("Enter");
  await expect.poll(words).toContain("photosynthesis");

  await (await word()).hover();
  const button = await explorer.waitForSelector('[aria-label="Hide photosynthesis"]');
  const { x, y, width, height } = await button.boundingBox();
  // In small steps, as a hand moves: the button must not vanish on the way.
  await explorer.mouse.move(x + width / 2, y + height / 2, { steps: 30 });
  await explorer.mouse.down();
  await explorer.mouse.up();
  await expect.poll(words).not.toContain("photosynthesis");
  await clickByLabel(
    await user.driver.open("explorer.html#view=settings"),
    "Show photosynthesis again",
  );
  await expect.poll(words).toContain("photosynthesis");
});

test("many small themes still fit the popup without scrolling", async () => {
  const subjects = [
    "harbour",
    "glacier",
    "orchard",
    "volcano",
    "monastery",
    "lighthouse",
    "vineyard",
    "observatory",
  ];
  for (const subject of subjects) {
    const names = ["Northamptonshire", "Southborough", "Westerfieldbury", "Easterhousemoor"].map(
      (place) => place + subject.slice(0, 4),
    );
    const text = names
      .map((name) => `<p>We saw the ${subject} at ${name}, and the road to ${name} is good.</p>`)
      .join("");
    for (const page of [1, 2])
      await user.read(
        `https://${page}.trip${subjects.indexOf(subject)}.test/`,
        html(`The ${subject}`, text.repeat(2)),
      );
  }
  const popup = await user.driver.open("popup.html");
  await expect.poll(async () => (await readTexts(popup, TOPICS)).length).toBe(30);
  expect(await popup.$eval("main", (main) => main.scrollHeight - main.clientHeight)).toBe(0);
});
