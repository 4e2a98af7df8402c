import { expect, test } from "vitest";
import { createSeededRandom } from "../../tools/random.ts";
import { article, html, readTexts, TOPICS, useBrowser } from "./fixture.ts";

const user = useBrowser("chromium");

/** Reads an article with `markup` inside it, and tells which of `words` then find it. */
async function wordsFound(name, markup, words) {
  const url = `https://${name}.test/`;
  await user.read(url, html(name, article(name).replace("</p>", `</p>${markup}`)));
  const found = [];
  for (const word of words) if ((await user.search(`"${word}"`)).includes(url)) found.push(word);
  return found;
}

test("words are neither glued nor split", async () => {
  const markup = `<ul><li>apple</li><li>pear</li></ul>
    <p>Leaves live by photo<u>syn</u>thesis, as every plum<br>cherry grower knows well enough.</p>
    <p><span style="float:left">Q</span>uince trees like sun, and so does the <span style="margin:4px">fig</span><span>date</span> palm.</p>
    <p><span style="display:block">Some grow walnut</span>hazel and chestnut together in one hedge.</p>`;
  const words = ["apple", "pear", "photosynthesis", "plum", "quince", "fig", "walnut", "hazel"];
  expect(await wordsFound("orchard", markup, words)).toEqual(words);
});

test("drafts and hidden text are stored nowhere", async () => {
  const hidden = {
    textareaword: "<textarea>@</textarea>",
    inputword: '<input value="@">',
    optionword: "<select><option>@</select>",
    editableword: "<div contenteditable><p>@</p></div>",
    textboxword: '<div role="textbox">@</div>',
    classword: '<style>.gone{display:none}</style><p class="gone">@</p>',
    attributeword: "<p hidden>@</p>",
    invisibleword: '<p style="visibility:hidden">@</p>',
    clearword: '<p style="opacity:0">@</p>',
    parkedword: '<p style="position:absolute;left:-9999px">@</p>',
    clippedword: '<div style="height:0;overflow:clip"><p>@</p></div>',
    drawerword: '<div style="width:0;overflow:hidden"><p>@</p></div>',
    untilword: '<div hidden="until-found"><p>@</p></div>',
    collapsedword: '<div style="height:0;overflow:hidden"><p>@</p></div>',
  };
  const markup = Object.entries({ ...hidden, shownword: "<p>@</p>" })
    .map(([word, form]) =>
      form.replace("@", `The drafts club keeps a ${word} in its long and careful notes.`),
    )
    .join("");
  expect(await wordsFound("drafts", markup, [...Object.keys(hidden), "shownword"])).toEqual([
    "shownword",
  ]);
});

test("a page that lives in a fixed child of an empty wrapper is read", async () => {
  const body = `<div style="overflow:hidden"><main style="position:fixed;inset:0">${article("loris")}</main></div>`;
  await user.read("https://fixed.test/", html("Lorises", body));
  expect(await user.search("lorisbank")).toEqual(["https://fixed.test/"]);
});

test("an article in shadow DOM is read, slots and all", async () => {
  const shadow = `<template shadowrootmode="open">${article("newt").replace("</p>", "</p><slot></slot>")}</template>`;
  await user.read(
    "https://shadow.test/",
    html(
      "Newts",
      `<div>${shadow}<p>The newt shares its pond with a salamander, as watchers note.</p></div>`,
    ),
  );
  expect(await user.search("newtbank salamander")).toEqual(["https://shadow.test/"]);
});

test("the page is not altered, even under Trusted Types", async () => {
  const watcher = `<input autofocus><script>
    window.events = [];
    const seen = new MutationObserver((records) => events.push(...records.map(({ type }) => type)));
    addEventListener("DOMContentLoaded", () => seen.observe(document, { subtree: true, childList: true, attributes: true, characterData: true }));
    for (const type of ["error", "securitypolicyviolation", "focusout"]) addEventListener(type, () => events.push(type));
  </script>`;
  const { proxy, tab } = user.driver;
  const report = await user.read("https://watchful.test/", {
    body: html("Toads", `${article("toad")}<img loading="lazy" hidden src="/lazy.png">${watcher}`),
    headers: { "content-security-policy": "require-trusted-types-for 'script'" },
  });
  expect(report).toHaveProperty("pageId");
  expect(await tab.evaluate(() => window.events)).toEqual([]);
  const requests = proxy.requests.filter(
    (url) => url.includes("watchful") && !url.includes("favicon"),
  );
  expect(requests).toEqual(["https://watchful.test/"]);
});

test("a one-sentence story is saved, and a long hidden consent panel is not", async () => {
  const panel =
    "<p>We and our partners use cookies to personalise advertising, as our policy explains.</p>";
  const body = `<style>.shut{display:none}</style><h1>Bridge</h1><p>The footbridge reopened today.</p><div class="shut">${panel.repeat(30)}</div>`;
  await user.read("https://brief.test/", html("Bridge", body));
  expect(await user.search("footbridge")).toEqual(["https://brief.test/"]);
  expect(await user.search("partners")).toEqual([]);
});

test.each([1, 5])(
  "replies classed as comments are saved with their question (%i sentences each)",
  async (length) => {
    const more =
      " I have kept bees for years, and have seen the same thing happen in most springs.";
    const reply = (word) =>
      `<div class="comment"><p>You could try the ${word} method.${more.repeat(length)}</p></div>`;
    const question = `<h1>Why do my bees swarm?</h1><div class="question"><p>They left twice in May.${more.repeat(length)}</p></div>`;
    const url = `https://bees.test/${length}`;
    await user.read(
      url,
      html("Why do my bees swarm?", question + ["split", "nucleus", "demaree"].map(reply).join("")),
    );
    expect(await user.search("demaree twice")).toContain(url);
  },
);

test("an XML document is listed, and left as it is", async () => {
  const body =
    '<?xml version="1.0"?><feed xmlns="http://www.w3.org/1999/xhtml"><p>zebra</p></feed>';
  const errors = [];
  user.driver.tab.on("pageerror", (error) => errors.push(error));
  await user.read("https://a.test/stripes.xml", {
    body,
    headers: { "content-type": "application/xml" },
  });
  expect(await user.search("stripes kind:file")).toEqual(["https://a.test/stripes.xml"]);
  expect(await user.driver.tab.evaluate(() => document.querySelectorAll("*").length)).toBe(2);
  expect(errors).toEqual([]);
});

test("a PDF is listed by title and URL, and the popup says that its text was not read", async () => {
  const body =
    "%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\ntrailer<</Root 1 0 R>>";
  await user.read("https://a.test/tide%20tables.pdf", {
    body,
    headers: { "content-type": "application/pdf" },
  });
  expect(await user.search("tide tables")).toEqual(["https://a.test/tide%20tables.pdf"]);
  expect(await user.ask("kind:file", (page) => readTexts(page, TOPICS))).toEqual([]);
  const popup = await user.openPopup();
  await expect
    .poll(() => readTexts(popup, "footer p"))
    .toEqual([expect.stringContaining("text was not read")]);
  await popup.close();
});

test("a page with nothing to read adds no words, and leaves saved text alone", async () => {
  await user.read("https://a.test/mink", html("Mink", article("mink")));
  const wall = html("Sign in", '<h1>Sign in to Minkworld</h1><form><input type="password"></form>');
  expect(await user.read("https://a.test/mink", wall)).toEqual({ reason: "sign-in" });
  expect(await user.search("minkworld")).toEqual([]);
  expect(await user.search("minkbank")).toEqual(["https://a.test/mink"]);
});

test("author and kind show in the list, and can be searched by", async () => {
  const byline = "</h1><p>By Zoë Quill, 14 March 2026</p>";
  await user.read(
    "https://a.test/blog/coypu",
    html("Coypu", article("coypu").replace("</h1>", byline)),
  );
  expect(await user.search('author:"zoe quill" kind:article')).toEqual([
    "https://a.test/blog/coypu",
  ]);
  const [item] = await user.ask("author:quill", (page) =>
    readTexts(page, '[aria-label="Pages"] li'),
  );
  expect(item).toMatch(/Zoë Quill · published .*2026/);
});

test("12 MB of random tokens: the first part is saved, and no junk reaches the cloud", async () => {
  const random = createSeededRandom(1);
  const token = () =>
    Math.floor(random() * 36 ** 6).toString(36) + Math.floor(random() * 36 ** 5).toString(36);
  const junk = Array.from(
    { length: 1000 },
    () => `<p>${Array.from({ length: 1000 }, token).join(" ")}</p>`,
  );
  // Off-screen paragraphs are not laid out, which keeps the browser's own share of this test small.
  const style = "<style>p{content-visibility:auto;contain-intrinsic-size:auto 900px}</style>";
  await user.read("https://huge.test/", html("Dump", style + article("gecko") + junk.join("")));
  const [item] = await user.ask("geckobank", (page) => readTexts(page, '[aria-label="Pages"] li'));
  expect(item).toContain("first part only");
  const topics = await user.ask("site:huge.test", (page) => readTexts(page, TOPICS));
  expect(
    topics.filter((topic) =>
      junk.some((paragraph) => topic.length > 8 && paragraph.includes(topic)),
    ),
  ).toEqual([]);
});

test("5,000 nested elements: the first part is saved", async () => {
  const nest = `<script>let at = document.body; for (let i = 0; i < 5000; i++) { at = at.appendChild(document.createElement("div")); if (i === 900) at.hidden = true; } at.append("deep");</script>`;
  await user.read("https://deep.test/", html("Deep", article("skink") + nest));
  const [item] = await user.ask("skinkbank", (page) => readTexts(page, '[aria-label="Pages"] li'));
  expect(item).toContain("first part only");
});
