import { expect, test } from "vitest";
import { describeRule } from "../../../src/core/privacy/describe-rule.ts";
import { MAX_RULE_BATCH_SIZE, parseRules } from "../../../src/core/privacy/parse-rules.ts";
import {
  createHostRule,
  createRuleMatcher,
  includeSubpages,
} from "../../../src/core/privacy/rules.ts";

const covers = (typed, url) => createRuleMatcher(parseRules(typed).rules)(url) !== undefined;

test.each([
  ["a.test/x", "https://a.test/x", true],
  ["a.test/x", "http://www.a.test/x/?utm_source=y#top", true],
  ["a.test/x", "https://a.test/y", false],
  ["a.test/x", "https://a.test/x#gid=0", true],
  ["a.test/#private", "https://a.test/#private", true],
  ["a.test/#private", "https://a.test/public", false],
  ["a.test/docs/*", "https://a.test/docs?x=1", true],
  ["a.test/x", "https://a.test/xy", false],
  ["a.test/x?b=2&a=1", "https://a.test/x?a=1&b=2", true],
  ["a.test/café", "https://a.test/caf%c3%a9", true],
  ["a.test/my notes.html", "https://a.test/my%20notes.html", true],
  ["bank.test", "https://my.bank.test/acct", true],
  ["bank.test", "https://bank.test.:8443/", true],
  ["bank.test", "https://riverbank.test/", false],
  ["bank.test", "https://c.test/?u=bank.test", false],
  ["bücher.test", "https://bücher.test/neu", true],
  ["localhost:3000", "http://localhost:3000/a", true],
  ["localhost:3000", "http://localhost:4000/a", false],
  ["[::1]", "http://[::1]:8080/", true],
  ["a.test/docs/*", "https://a.test/docs/deep/page", true],
  ["a.test/docs/*", "https://a.test/docs", true],
  ["a.test/docs/*", "https://a.test/docs-old", false],
  ["*.a.test/me/*", "https://a.test/me/1", true],
  ["*.a.test/me/*", "https://b.a.test/me/1", true],
  ["*.a.test/me/*", "https://ba.test/me/1", false],
  ["*/admin/*", "https://c.test/admin/users", true],
  ["mail.*", "https://mail.c.test/inbox", true],
  ["www.bank.*", "https://www.bank.test/", true],
  ["*bank*.*", "https://c.test/bank", false],
  ["*bank*.*", "https://mybank.test/", true],
  ["v.test/watch?v=*", "https://v.test/watch?v=AbC&t=10s", true],
  ["v.test/watch?v=*", "https://v.test/watch?list=1", false],
  ["v.test/*?b=2&a=*", "https://v.test/x?c=3&b=2&a=1", true],
  ["bank.test/x #bank", "https://bank.test/x", true],
  ["*.pdf", "https://a.test/files/Report.PDF?download=1", true],
  ["*.pdf", "https://a.test/pdf", false],
  ["*.gov", "https://www.irs.gov/refunds", true],
  ["a.test/@1.5,2.5,z", "https://a.test/@1.5,2.5,z", true],
  ["a.test/r?to=b.test", "https://a.test/r?to=b.test", true],
  [`a.test/${"*a".repeat(40)}b`, `https://a.test/${"a".repeat(4000)}`, false],
])("rule %s on %s: %s", (typed, url, expected) => {
  expect(covers(typed, url)).toBe(expected);
});

test.each([
  " HTTPS://Bank.test/ ",
  "*.bank.test",
  ".bank.test",
  "www.bank.test",
  "bank.test/*",
  "*://*.bank.test/*",
  "http://bank.test:80",
  "\ufeffbank.test\r\n\r\n",
  "\u00a0bank.test\u200b",
  '"bank.test",',
  "- bank.test",
  "# money\nbank.test\nBANK.TEST",
  "bank.test # savings",
])("%j is the site bank.test", (typed) => {
  expect(parseRules(typed)).toEqual({
    rules: [{ kind: "site", pattern: "bank.test" }],
    problems: [],
  });
});

test.each([
  ["my bank", /one address on each line/],
  ["a.test,b.test", /one address on each line/],
  ["a.test/x b.test/y", /one address on each line/],
  ["a.test/x,b.test/y", /one address on each line/],
  ["a.test/x;b.test", /one address on each line/],
  ["https://www.clinic.test/ - my doctor", /put # before a remark/],
  ["clinic.test/portal my doctor", /put # before a remark/],
  ["*checkout*", /ambiguous/],
  ["www.*.com", /without “www.”/],
  ["a.test/*?utm_source=*", /removed from every address/],
  ["ftp://a.test", /only http and https/],
  ["https//a.test", /mistyped/],
  ["me@a.test", /email/],
  ["/private", /site's name/],
  ["a..test", /not a valid site name/],
  ["*", /every page/],
  ["a".repeat(3000), /longer than/],
])("%j is named, and the other lines still count", (line, cause) => {
  const { rules, problems } = parseRules(`a.test\r\n\r\n${line}\r\nb.test`);
  expect(rules.map(({ pattern }) => pattern)).toEqual(["a.test", "b.test"]);
  expect(problems).toEqual([{ line: 3, text: line, cause: expect.stringMatching(cause) }]);
});

test("lines past the limit are handed back", () => {
  const lines = Array.from({ length: MAX_RULE_BATCH_SIZE + 1 }, (_, index) => `site${index}.test`);
  const { rules, problems } = parseRules(lines.join("\n"));
  expect(rules).toHaveLength(MAX_RULE_BATCH_SIZE);
  expect(problems.map(({ text }) => text)).toEqual([lines.at(-1)]);
});

test.each([
  ["a.test/x", "a.test/x", true],
  ["a.test/x", "a.test/x?ref=home", true],
  ["a.test/x/", "a.test/x/y/z", true],
  ["a.test/x", "a.test/xy", false],
  ["a.test/w?v=1", "a.test/w?v=1", true],
  ["a.test/w?v=1", "a.test/w?t=9&v=1", true],
  ["a.test/w?v=1", "a.test/w?v=12", false],
  ["a.test/#/inbox", "a.test/#/inbox", true],
  ["a.test/#/inbox", "a.test/#/inbox/7", true],
  ["a.test/#/inbox", "a.test/#/news", false],
])("with its subpages, rule %s on %s: %s", (typed, url, expected) => {
  const findRule = createRuleMatcher(parseRules(typed).rules.map(includeSubpages));
  expect(findRule(`https://${url}`) !== undefined).toBe(expected);
});

test("a host rule covers no subdomain and no other port", () => {
  const findRule = createRuleMatcher([createHostRule("a.test")]);
  const hosts = ["a.test", "www.a.test", "mail.a.test", "a.test:8443"];
  expect(hosts.filter((host) => findRule(`https://${host}/x`))).toEqual(["a.test", "www.a.test"]);
});

test.each([
  ["*.gov", /every site whose name ends in \.gov/],
  ["*.pdf", /file whose name ends in \.pdf/],
  ["mail.*", /site whose name fits/],
])("the description of %s is true", (typed, expected) => {
  expect(describeRule(parseRules(typed).rules[0])).toMatch(expected);
});
