import { beforeAll, describe, expect, test } from "vitest";
import { article, clickByLabel, html, readLinks, readTexts, useBrowser } from "./fixture.ts";

const user = useBrowser("chromium");
const OTTER = "https://a.test/otter";
const HERON = "https://a.test/heron";
const TITLE = 'Otters & <b>eels</b> </url> "100%s"';

beforeAll(async () => {
  await user.read(
    OTTER,
    html(TITLE.replaceAll("<", "&lt;"), article("otter").replace(/<h1>.*<\/h1>/, "")),
  );
  await user.read(HERON, html("Herons", article("heron")));
});

test("a misspelt word is one click from its pages", async () => {
  const explorer = await user.driver.open("explorer.html#q=otterbnak");
  await clickByLabel(explorer, "otterbank");
  await expect.poll(() => readLinks(explorer)).toEqual([OTTER]);
  await explorer.close();
});

test("pages with some of the words are listed apart", async () => {
  const explorer = await user.driver.open("explorer.html#q=heronbank%20zeppelin");
  expect(await readLinks(explorer)).toEqual([]);
  expect(await readTexts(explorer, '[aria-label="Partial matches"] li')).toEqual([
    expect.stringMatching(/heronbank.*Without zeppelin$/),
  ]);
  await explorer.close();
});

test("a date that can be read two ways gets a message", async () => {
  const hints = await user.ask("otter after:01/02/2026", (page) =>
    readTexts(page, "[role=status]"),
  );
  expect(hints).toContainEqual(expect.stringContaining("2026-01-02 or 2026-02-01"));
});

// No driver can type into the address bar, so these raise its events inside the worker.
describe("the omnibox", () => {
  async function inWorker(expression) {
    await user.driver.visit(HERON);
    const worker = await user.driver.inspectWorker();
    const { result, exceptionDetails } = await worker.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    await worker.detach();
    expect(exceptionDetails).toBeUndefined();
    return result.value;
  }
  const enter = (text) =>
    inWorker(`chrome.omnibox.onInputEntered.dispatch(${JSON.stringify(text)}, "currentTab")`);
  const suggest = (text) =>
    inWorker(
      `new Promise((give) => chrome.omnibox.onInputChanged.dispatch(${JSON.stringify(text)}, give))`,
    );

  test("suggests pages with their titles as text, and opens the one chosen", async () => {
    const [{ content, description }, ...others] = await suggest("otterba");
    const shown = await user.driver.extensionPage.evaluate(
      (xml) =>
        new DOMParser().parseFromString(`<p>${xml}</p>`, "text/xml").documentElement.textContent,
      description,
    );
    expect([shown, others]).toEqual([`${TITLE} – a.test`, []]);
    await enter(content);
    await expect.poll(() => user.driver.tab.url()).toContain(OTTER);
  });

  test("passes no query to the default suggestion, which Chromium writes to disk", async () => {
    await inWorker(
      "globalThis.calls = []; chrome.omnibox.setDefaultSuggestion = (value) => calls.push(value); 0",
    );
    expect(await suggest("otterba")).toHaveLength(1);
    expect(await inWorker("calls")).toEqual([]);
  });

  test.each(["otter & c++", "https://never.test/read"])(
    "opens the explorer for “%s”",
    async (text) => {
      await enter(text);
      const typed = () =>
        user.driver.tab.$eval("input[type=search]", ({ value }) => value).catch(() => "");
      await expect.poll(typed).toBe(text);
    },
  );
});
