import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatDisplayUrl } from "../../../src/core/urls/display-url.ts";
import { normalizeUrl } from "../../../src/core/urls/normalize.ts";

const SECRET = "04de800e92cfd8c87b20137dae7f687f";

test.each([
  "https://a.test/p?utm_source=x&UTM_Medium=y",
  "https://a.test/p?fbclid=y",
  "https://a.test/p?msclkid=1&gclid=2",
  "https://a.test/p#usage",
  "https://a.test/p#:~:text=otter",
  "https://a.test/p#utm_source=feed",
  "https://a.test/p?",
  "https://A.TEST:443/p",
  "https://user:password@a.test/p",
  `https://a.test/p?sid=${SECRET}`,
  "https://a.test/p?PHPSESSID=abc",
  "https://a.test/p#access_token=abc",
  `https://a.test/p?token=${SECRET}`,
  "https://a.test/p?password=hunter2&api_key=1",
  "https://a.test/p?code=4%2F0AX4XfWh8kQz2&state=Zm9vYmFyMTIzNDU2",
  "https://a.test/p?X-Amz-Signature=1&X-Amz-Credential=2",
  "https://a.test/p?next=%2Freset%3Ftoken%3Dabcdef12",
  "https://a.test/p?reset_token=x",
  "https://a.test/p;jsessionid=ABC.node1",
])("%s is https://a.test/p", (url) => {
  expect(normalizeUrl(url)).toEqual({ key: "https://a.test/p", address: "https://a.test/p" });
});

test.each([
  "https://a.test/p?id=1",
  "https://a.test/p?sid=1742",
  "https://a.test/p?token=ETH",
  "https://a.test/p?session=keynote-on-river-otters-2026",
  "https://a.test/p?s=otters",
  "https://a.test/p?code=404&key=title&state=CA",
  "https://a.test/p?ticket=INC0012345",
  "https://a.test/p?code=CS101FALL24&state=NewSouthWalesAustralia",
  "https://a.test/p?auth=Tolkien&pass=stelvio&token=ethereum",
  "https://a.test/p?fromToken=ETH&toToken=DAI",
  "https://a.test/p?pageToken=CAUQAA",
  "https://a.test/p?ref=main",
  "https://a.test/p?si=2",
  "https://a.test/lib#id=1",
  "https://a.test/#/otter",
  "https://a.test/#!otter",
  "https://a.test:8443/P/",
  "https://a.test/wiki/R%26D",
  "https://a.test/a%2Fb",
  "https://a.test/100%25",
  "https://a.test/100%",
  "https://a.test/p?flag&q=a+b%20c",
])("%s is kept whole", (url) => {
  expect(normalizeUrl(url)).toEqual({ key: url, address: url });
});

test("a key after the # is dropped even where fragments select pages", () => {
  expect(normalizeUrl("https://a.test/p#k3J4m9Qx7Lp2Vb8Nc5Rt1Z", "route").address).toBe(
    "https://a.test/p",
  );
});

test("some parameters are tracking only on their own host", () => {
  expect(normalizeUrl("https://youtu.be/abc?si=xyz&t=30").key).toBe("https://youtu.be/abc?t=30");
});

test("order and spelling of escapes make no new page, but the URL keeps them", () => {
  const url = "https://a.test/%7euser/%c3%a9?b=2&a=1";
  expect(normalizeUrl(url)).toEqual({ key: "https://a.test/~user/%C3%A9?a=1&b=2", address: url });
});

test("a page reopens as itself", () => {
  const urls = fc.webUrl({ withFragments: true, withQueryParameters: true });
  fc.assert(
    fc.property(urls, (url) => {
      expect(normalizeUrl(normalizeUrl(url).address)).toEqual(normalizeUrl(url));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["https://www.a.test/", "a.test"],
  ["https://a.test/caf%C3%A9/R%26D", "a.test/café/R%26D"],
  ["https://a.test/100%", "a.test/100%"],
])("%s is shown as %s", (address, shown) => {
  expect(formatDisplayUrl(address)).toBe(shown);
});
