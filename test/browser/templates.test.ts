// What Wordtide makes of a site's pages together.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  checkIndex,
  clickByLabel,
  fill,
  INDEX_OK_MESSAGE,
  readTexts,
  TOPICS,
  useBrowser,
  watchDownloads,
} from "./fixture.ts";
import { framed, front, numbered, paragraph, paragraphs, story, thread } from "./markup.ts";

const user = useBrowser("chromium");

const APPEAL =
  "Support the Marmalade Fund today. The Marmalade Fund pays for every word here, and the Marmalade Fund needs friends like you to carry on.";
const SUBJECTS = "kestrel dipper wagtail bittern curlew plover gannet petrel".split(" ");
const census = async () => {
  const page = await user.driver.open("explorer.html#view=sites&q=site:birds.test");
  await page.waitForSelector('[aria-label="Templates"]');
  return page;
};
const readRows = (page) =>
  page.$$eval("tbody tr", (rows) =>
    rows.map(({ cells }) => `${cells[1].textContent} ${cells[2].textContent}`),
  );

test("text on all of a template's pages leaves topics and passages, the first pages' too", async () => {
  const read = (subject) =>
    user.read(
      `https://birds.test/${subject}`,
      story(
        `=On the ${subject}`,
        `<p>${APPEAL}</p><p>${paragraph(subject)}</p><p>${paragraph(`${subject}s nest`)}</p>`,
      ),
    );
  await read(SUBJECTS[0]);
  expect(await user.search('topic:"Marmalade Fund"')).toHaveLength(1);
  for (const subject of SUBJECTS.slice(1)) await read(subject);
  await expect.poll(() => user.search('topic:"Marmalade Fund"')).toEqual([]);
  const [topics, passages] = await user.ask("site:birds.test", (page) =>
    Promise.all([readTexts(page, TOPICS), readTexts(page, ".passage")]),
  );
  expect(topics).toContain("kestrel");
  expect(passages).toHaveLength(8);
  expect([...topics, ...passages].join()).not.toMatch(/marmalade/i);
  expect(await user.search("marmalade")).toHaveLength(8);
});

test("a site's census gives its templates, and saves a sample", async () => {
  await user.read("https://birds.test/", front(numbered("bird", 1, 12)));
  await user.read("https://birds.test/older", front(numbered("bird", 13, 24)));
  const page = await census();
  expect(await readRows(page)).toEqual(["8 80%", "2 20%"]);
  expect(await readTexts(page, "tbody th")).toEqual([
    expect.stringMatching(/^1\. \w+/),
    "2. listing",
  ]);
  expect(await readTexts(page, ".census > p")).toEqual([
    "2 templates among 10 pages. 1 covers 80% or more.",
  ]);

  const downloads = await watchDownloads(page);
  await clickByLabel(page, "Save sample as CSV");
  await expect.poll(downloads).toEqual([expect.stringMatching(/birds.test-sample.csv$/)]);
  const lines = readFileSync(downloads()[0], "utf8").trim().split("\n");
  expect(lines).toEqual([
    "address,title,kind,template,why",
    expect.stringMatching(
      /^https:\/\/birds.test\/kestrel,'=On the kestrel,\w+,1,stands for its template$/,
    ),
    "https://birds.test/,Front page,listing,2,stands for its template",
    expect.stringMatching(/drawn at random$/),
  ]);
});

test("leaving tags out groups the saved pages again, with no visit", async () => {
  const page = await census();
  const settings = await user.driver.open("explorer.html#view=settings");
  const requests = user.driver.proxy.requests.filter((url) => url.includes("birds")).length;
  await fill(settings, "input[name=left-out-tags]", "blink");
  await settings.waitForSelector("::-p-text(“blink” is not among)");
  await fill(settings, "input[name=left-out-tags]", " <DIV>, article");
  await expect.poll(() => readRows(page)).toEqual(["10 100%"]);
  await fill(settings, "input[name=left-out-tags]", "");
  await expect.poll(() => readRows(page)).toEqual(["8 80%", "2 20%"]);
  expect(user.driver.proxy.requests.filter((url) => url.includes("birds"))).toHaveLength(requests);
  expect(await checkIndex(settings)).toBe(INDEX_OK_MESSAGE);
});

test("copies show as one result, and each keeps its own record", async () => {
  const text = paragraphs(numbered("eyot", 1, 6));
  await user.read("https://a.test/eyots", story("Eyots", text));
  await user.read(
    "https://a.test/eyots?print=1",
    framed("Print: Eyots", `${text}<p>Printed today.</p>`),
  );
  await user.read("https://mirror.test/eyots", story("Eyots", text));
  await user.read("https://a.test/other", story("Others", paragraphs(["eyot1x", "ait", "holm"])));
  const [count, links] = await user.ask("eyot1x", (page) =>
    Promise.all([readTexts(page, ".page-count"), readTexts(page, ".group-links a")]),
  );
  expect([count, links.length]).toEqual([["4 pages"], 2]);
  expect(await user.search("eyot1x")).toHaveLength(2);
  expect(await user.search("eyot6x site:mirror.test")).toEqual(["https://mirror.test/eyots"]);
});

test("the pages of a thread show as one result with all its posts, though one was skipped", async () => {
  const url = "https://forum.test/t/carp/123";
  const getUrl = (page) => (page === 1 ? url : `${url}?page=${page}`);
  const pager = [1, 2, 3, 4].map((page) => `<a href="${getUrl(page)}">${page}</a>`).join(" ");
  for (const page of [1, 2, 4])
    await user.read(getUrl(page), thread("Carp", numbered(`carp${page}n`, 1, 4), pager));
  await user.read("https://forum.test/t/carp/124", thread("Carp", numbered("koi", 1, 4)));
  expect(await user.search("carp")).toHaveLength(2);
  expect(await user.search("carp4n2x")).toEqual([getUrl(4)]);
  const [facts, links] = await user.ask("carp4n2x", (page) =>
    Promise.all([
      readTexts(page, '[aria-label="Pages"] .facts'),
      page.$$eval(".group-links a", (links) => links.map(({ href }) => href)),
    ]),
  );
  expect(facts).toEqual([expect.stringContaining("thread, 3 pages, 12 posts")]);
  expect(links).toEqual([1, 2, 4].map(getUrl));
});
