// What capture makes of whole pages, run in Chromium without the rest of the extension.

import { statSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bundle, PageHarness } from "../../tools/harness/page-harness.ts";
import { FRONT_PAGE_URL, frontPage, samplePages } from "../sites/index.ts";
import { LOOKALIKES, NON_CONTENT_PAGES } from "../sites/non-content-pages.ts";
import { article, html } from "./fixture.ts";
import { numbered, thread } from "./markup.ts";

let harness: PageHarness;
let code: string;

beforeAll(async () => {
  code = await bundle("tools/harness/capture.inject.ts");
  harness = await PageHarness.start();
});
afterAll(() => harness?.close());

async function capture(url, page) {
  await harness.load(url, page);
  return (await harness.run(code)).capture;
}

const captureSample = (url) => capture(url, samplePages.find((page) => page.url === url).html);

test("the content script stays under 200 kB", () => {
  expect(statSync("dist/content.js").size).toBeLessThan(200_000);
});

test("the sample sites give their titles, authors and dates, and nine in ten their kind", async () => {
  let rightKinds = 0;
  for (const { url, html, title, authors, published, kind } of samplePages) {
    const read = await capture(url, html);
    expect
      .soft({ url, title: read.title, authors: read.authors, published: read.published })
      .toEqual({ url, title, authors, published });
    if (read.kind === kind) rightKinds++;
  }
  expect(rightKinds).toBeGreaterThanOrEqual(samplePages.length * 0.9);
});

test("a thread has its posts with users and dates, and its next page", async () => {
  const url = "https://bakers-forum.example/t/gummy-crumb";
  const { posts, text, authors, nextPage } = await captureSample(url);
  expect(posts).toHaveLength(5);
  expect(posts[0].user).toBe(authors[0]);
  expect(new Set(posts.map(({ user }) => user)).size).toBeGreaterThan(2);
  for (const { day, start, end } of posts) {
    expect(day).toMatch(/^2026-/);
    expect(`\n\n${text}\n\n`).toContain(`\n\n${text.slice(start, end)}\n\n`);
  }
  expect(nextPage).toBe(`${url}?page=2`);
  expect((await captureSample(nextPage)).nextPage).toBeUndefined();
});

test.each([
  ["dam_builder", ["dam_builder"]],
  ["Forum", []],
  ["Benutzername", []],
  ["Hello everyone,", []],
  ["The Moderator Team", []],
])("a thread that begins under the name %j credits %j", async (name, expected) => {
  const page = thread("Gnawed trees", numbered("post", 1, 4)).replace(/by_\w+/, name);
  const { kind, authors } = await capture("https://river.test/threads/7", page);
  expect([kind, authors]).toEqual(["forum", expected]);
});

test("a front page has its items, and no author", async () => {
  const { kind, items, authors } = await capture(FRONT_PAGE_URL, frontPage(0));
  expect([kind, items.length, authors]).toEqual(["listing", 12, []]);
  expect(items.map(({ url }) => url)).toContain("https://gazette.example/news/otter-returns");
});

test("a blog's next post is not its next page", async () => {
  const page = html("Eels", `${article("eel")}<a rel="next" href="/blog/herons">Next</a>`);
  expect((await capture("https://a.test/blog/eels", page)).nextPage).toBeUndefined();
});

test.each([
  ['<meta name="author" content="Ada Quill">', "", ["Ada Quill"]],
  ["", '<p>Words: <a rel="author" href="/a">ADA QUILL</a></p>', ["Ada Quill"]],
  ["", '<p itemprop="author"><span itemprop="name">Ada Quill</span></p>', ["Ada Quill"]],
  ["", "<p>By Ada Quill and Bo Reed</p>", ["Ada Quill", "Bo Reed"]],
  [
    '<script type="application/ld+json">{"@graph":[{"@type":"Article","author":{"@id":"#a"}},{"@id":"#a","name":"Ada Quill"}]}</script>',
    "",
    ["Ada Quill"],
  ],
  [
    '<script type="application/ld+json">{"@type":"Article","author":{"@type":"Organization","name":"River Trust"}}</script>',
    "",
    [],
  ],
  [
    '<script type="application/ld+json">{broken</script><meta name="author" content="admin">',
    "",
    [],
  ],
  ['<meta name="author" content="Riverside">', "", []],
  ["", "<p>By Ada Page</p>", ["Ada Page"]],
  [
    '<script type="application/ld+json">{"@type":"Article","name":"Otter Census","author":{"url":"/u/1"}}</script>',
    "",
    [],
  ],
  ['<meta name="author" content="quill77">', "", ["quill77"]],
  [
    '<script type="application/ld+json">{"@type":"Article","author":"Ada Quill"}</script>',
    "<p>Ada Quill, Bo Reed and Cy Marsh</p>",
    ["Ada Quill", "Bo Reed", "Cy Marsh"],
  ],
  ["", "<p>Photo by Bo Reed</p>", []],
  ["", "<p>Step-by-Step Guide</p>", []],
])("%s%s credits %j", async (head, byline, authors) => {
  const page = html("Eels", head + article("eel").replace("</h1>", `</h1>${byline}`));
  expect((await capture("https://riverside.test/blog/eels", page)).authors).toEqual(authors);
});

const NOTE = "Ada writes about rivers and the animals that live in them, and has done for years.";
const teaser = (name) => `<div><a href="/${name}">More</a><p>Author</p><p>${name}</p></div>`;

test.each([
  ["<dl><dt>Author:</dt><dd>Ada Quill</dd></dl>", ["Ada Quill"]],
  [`<h3>Ada Quill</h3><p>${NOTE}</p>`, ["Ada Quill"]],
  [teaser("Bo Reed") + teaser("Cy Marsh"), []],
])("%s after a long article credits %j", async (ending, authors) => {
  const rest = ["pike", "carp", "dace", "chub", "rudd"]
    .map(article)
    .join("")
    .replace(/<\/?article>|<h1>.*?<\/h1>/g, "");
  const page = html(
    "Eels",
    article("eel").replace("</article>", `${rest}</article><aside>${ending}</aside>`),
  );
  expect((await capture("https://riverside.test/blog/eels", page)).authors).toEqual(authors);
});

test.each([
  ["and I think", ["Ada Quill"]],
  ["where", []],
])("a site with a person's name, in a text that says %j, credits %j", async (voice, authors) => {
  const page = html("Eels | Ada Quill", article("eel").replaceAll("where", voice));
  expect((await capture("https://riverside.test/blog/eels", page)).authors).toEqual(authors);
});

test("text that a page shows twice is saved once, unless it is code", async () => {
  const twice =
    "<p>Elvers swim up the river on spring tides, mostly by night.</p><pre>count(elvers, { tide: 'spring' })</pre>".repeat(
      2,
    );
  const page = html("Eels", article("eel").replace("</p>", `</p>${twice}`));
  const { text } = await capture("https://riverside.test/blog/eels", page);
  expect([text.match(/Elvers swim/g).length, text.match(/count\(/g).length]).toEqual([1, 2]);
});

test("a reply's quotation is saved only with the post that it quotes", async () => {
  const url = "https://bakers-forum.example/t/gummy-crumb";
  const { text, posts } = await captureSample(url);
  const first = text.slice(posts[0].start, posts[0].end).split("\n\n");
  const quoted = first
    .sort((a, b) => b.length - a.length)[0]
    .slice(10, 70)
    .trim();
  const page = samplePages.find((one) => one.url === url).html;
  const at = page.indexOf("</p>", page.indexOf(text.slice(posts[2].end - 20, posts[2].end)));
  const quoting = `${page.slice(0, at)}</p><p>${quoted}…</p><p>Agreed, and a longer proof helps with that too.${page.slice(at)}`;
  const read = await capture(url, quoting);
  expect(read.text).toContain("Agreed, and a longer proof");
  expect(read.text.split(quoted)).toHaveLength(2);
});

test.each([
  [
    "zh",
    [
      "水獭是一种生活在河流和湖泊附近的哺乳动物，主要以鱼类为食。",
      "它们的皮毛很密，可以在冷水中保持体温。",
      "近年来，随着水质改善，水獭重新出现在许多城市的河道里，引起了居民的关注。",
      "保护河岸很重要。",
    ],
  ],
  [
    "ja",
    [
      "カワウソは川や湖の近くに住む動物で、主に魚を食べます。",
      "毛が密なので、冷たい水の中でも体温を保てます。",
      "近年は水質が良くなり、多くの町の川で再び姿が見られるようになりました。",
      "川岸を守りましょう。",
    ],
  ],
])("an article in %s comes out whole, in paragraphs", async (language, sentences) => {
  const paragraphs = [1, 2, 3, 4, 5].flatMap((round) =>
    sentences.map((sentence) => `${round}：${sentence}`),
  );
  const menu = ["首页", "新闻", "关于"]
    .map((label) => `<li><a href="/${label}">${label}</a>`)
    .join("");
  const body = `<nav><ul>${menu}</ul></nav><div>${paragraphs.map((text) => `<p>${text}</p>`).join("")}</div>`;
  expect((await capture(`https://${language}.test/a`, html("水獭", body))).text).toContain(
    paragraphs.join("\n\n"),
  );
});

test.each(NON_CONTENT_PAGES)("%s: %s has nothing to read", async (reason, path, page) => {
  expect(await capture(`https://example.test${path}`, page)).toHaveProperty("skipReason", reason);
});

test.each(LOOKALIKES)("%s is read", async (path, page) => {
  expect(await capture(`https://example.test${path}`, page)).not.toHaveProperty("skipReason");
});
