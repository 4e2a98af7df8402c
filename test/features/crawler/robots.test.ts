import { expect, test } from "vitest";
import { parseRobots } from "../../../src/features/crawler/robots.ts";

const forbids = (rule, path) =>
  parseRobots("https://a.test/robots.txt", `User-agent: *\nDisallow: ${rule}`).forbids(
    `https://a.test${path}`,
  );

test.each([
  ["/*?filter[", "/a?filter[c]=1"],
  ["/*?filter%5b", "/a?filter[c]=1"],
  ["/*?filter[", "/a?filter%5Bc%5D=1"],
  ["/a|b", "/a|b"],
  ["/*?", "/a?"],
  ["/*?q=it's", "/a?q=it's"],
  ["/~joe/", "/%7Ejoe/x"],
  ["/%7ejoe/", "/~joe/x"],
  ["/café", "/caf%c3%a9/menu"],
])("%s forbids %s", (rule, path) => {
  expect([forbids(rule, path), forbids(rule, "/other")]).toEqual([true, false]);
});

test("an escaped slash is not a slash", () => {
  expect(forbids("/a/b", "/a%2Fb")).toBe(false);
});
