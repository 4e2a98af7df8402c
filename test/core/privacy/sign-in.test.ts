import { expect, test } from "vitest";
import { selectSessionCookies } from "../../../src/core/privacy/sign-in/cookies.ts";
import { detectSignIn } from "../../../src/core/privacy/sign-in/detect.ts";
import { intersectWithAnonymousPage } from "../../../src/core/privacy/sign-in/public-text.ts";
import { isPublicByConstruction } from "../../../src/core/privacy/sign-in/public-urls.ts";
import { createCapture } from "../../../tools/bench/fill-store.ts";
import { prose } from "../../storage/history.ts";

test.each([
  "en.wikipedia.org/wiki/Otter",
  "de.m.wikipedia.org/wiki/Star_Trek:_Voyager",
  "fr.wiktionary.org/wiki/loutre",
  "stackoverflow.com/questions/1/title",
  "cooking.stackexchange.com/questions/1",
  "news.ycombinator.com/item?id=1",
  "arxiv.org/abs/1706.03762",
  "pubmed.ncbi.nlm.nih.gov/123/",
  "developer.mozilla.org/en-US/docs/Web",
])("%s is public by construction", (url) => {
  expect(isPublicByConstruction(`https://${url}`)).toBe(true);
});

test.each([
  "en.wikipedia.org/wiki/Special:Watchlist",
  "de.wikipedia.org/wiki/Spezial%3AEinstellungen",
  "en.wikipedia.org/w/index.php?title=Special:Notifications",
  "arbcom-en.wikipedia.org/wiki/Main_Page",
  "en.wikipedia.org.evil.test/wiki/Otter",
  "wiki.company.test/wiki/Otter",
  "stackoverflow.com/c/team/questions/1",
  "stackoverflow.com/users/saves/1",
  "arxiv.org/user/",
])("%s is not", (url) => {
  expect(isPublicByConstruction(`https://${url}`)).toBe(false);
});

const createPage = (blocks, fields) => ({
  ...createCapture({ url: "", title: "Otters", text: blocks.join("\n\n") }),
  ...fields,
});
const createResponse = (text, title = "Otters") => ({
  title,
  text,
  urls: new Set(["https://a.test/open"]),
});

test("every field keeps only what the anonymous response holds, and posts keep their text", () => {
  const blocks = [prose("otter", 3), "A zzprivate reply.", prose("heron", 2)];
  const page = createPage(blocks, {
    authors: ["Ada", "zzprivate"],
    nextPage: "https://a.test/zzprivate",
  });
  page.posts = blocks.map((block) => ({
    start: page.text.indexOf(block),
    end: page.text.indexOf(block) + block.length,
    user: "zzprivate",
  }));
  page.items = ["open", "zzprivate"].map((path) => ({
    title: "Ada",
    url: `https://a.test/${path}`,
  }));
  page.links = page.items.map(({ url }) => ({
    url,
    text: "Ada",
    alt: "zzprivate",
    around: "zzprivate",
  }));
  const result = intersectWithAnonymousPage(
    page,
    createResponse(`Ada ${blocks[2]} ${blocks[0]}`.replaceAll("\n", "")),
  );
  expect(JSON.stringify(result)).not.toContain("zzprivate");
  expect(result.posts.map(({ start, end }) => result.text.slice(start, end))).toEqual([
    blocks[0],
    blocks[2],
  ]);
  expect([result.authors, result.items.length, result.links.length]).toEqual([["Ada"], 1, 1]);
});

test("an error page with the same title and labels proves nothing", () => {
  const page = createPage(["Otters", "Last edited", prose("secret")]);
  expect(
    intersectWithAnonymousPage(page, createResponse("Otters Permission denied. Last edited")),
  ).toBeUndefined();
});

test("the part before a paywall is kept, and marked as a part", () => {
  const teaser = prose("otter", 6).replaceAll("\n\n", " ");
  const result = intersectWithAnonymousPage(
    createPage([teaser, prose("secret", 16)]),
    createResponse(teaser),
  );
  expect(result).toMatchObject({ text: teaser, isCut: true });
});

test("a sign-in page that shares most of a short page proves nothing", () => {
  const response = {
    ...createResponse("Otters Help Terms of use Privacy notice"),
    hasPasswordField: true,
  };
  expect(
    intersectWithAnonymousPage(createPage(["Terms of use", "Privacy notice", "Benign"]), response),
  ).toBeUndefined();
});

test("analytics cookies hold no session", () => {
  const cookies = ["_ga", "_ga_X1", "_gid", "csrftoken", "_gitlab_session"].map((name) => ({
    name,
    httpOnly: false,
  }));
  expect(selectSessionCookies(cookies)).toEqual([cookies.at(-1)]);
});

test.each([
  ["Ngozi Okafor", [], "unknown"],
  ["Ngozi Okafor", [{ name: "PHPSESSID", httpOnly: true }], "signed-in"],
  ["ngozi@example.test", [], "signed-in"],
  ["Hello, Ngozi", [], "signed-in"],
])("a button labeled %s with cookies %j is %s", (label, cookies, expected) => {
  const signals = { controlLabels: [label], shortLines: [], hasPublishingMetadata: false };
  expect(detectSignIn(signals, cookies)).toBe(expected);
});
