import { expect, test } from "vitest";
import { parseStartUrl } from "../../src/ui/views/read-next/start-url.ts";

test.each([
  "wiki.example",
  " HTTPS://Wiki.example ",
  "https//wiki.example",
  "https:/wiki.example",
  "wiki.example,",
  "site:wiki.example",
  "<https://wiki.example>",
])("%s is the site", (typed) => {
  expect(parseStartUrl(typed)).toBe("https://wiki.example/");
});

test("http and a path are kept", () => {
  expect(parseStartUrl("http://wiki.example/Sea otter")).toBe("http://wiki.example/Sea%20otter");
});

test.each(["wiki", "not a site", "ftp://wiki.example", ""])("“%s” is refused", (typed) => {
  expect(() => parseStartUrl(typed)).toThrow("is not a site");
});
