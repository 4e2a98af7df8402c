// Each of the spider's guards, with the proxy's log as the witness. Both browsers run this.

import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { createCapture } from "../../tools/bench/fill-store.ts";
import { waitUntil } from "../../tools/browser/extension-driver.ts";
import { createPageLine, seedPages } from "../../tools/browser/seed.ts";
import { clickByLabel, useBrowser } from "./fixture.ts";
import { paragraphs, story } from "./markup.ts";
import { daysAgo } from "./seed-visits.ts";

const text = (subject) => story(subject, paragraphs([subject, `${subject}s`]));
const redirect = (location) => ({ status: 302, headers: { location }, body: "" });
const robots = (body, status = 200) => ({
  status,
  body,
  headers: { "content-type": "text/plain" },
});

export function testCrawlerPoliteness(family) {
  const user = useBrowser(family);
  const causes = {};
  let log = [];
  let ownServer = "";
  const getRequested = (host) => log.filter(({ url }) => new URL(url).host === host);
  const getPaths = (host) => getRequested(host).map(({ url }) => new URL(url).pathname);
  const getGaps = (host) =>
    getRequested(host)
      .slice(1)
      .map(({ time }, at) => time - getRequested(host)[at].time);

  beforeAll(async () => {
    const { proxy } = user.driver;
    // The only local URL that is tried is the proxy's own.
    ownServer = `127.0.0.1:${proxy.port}`;
    let busyTries = 0;
    proxy.serveHost("busy.test", ({ pathname }) =>
      pathname === "/a" && busyTries++ === 0
        ? { status: 429, headers: { "retry-after": "3" }, body: "" }
        : text("patience"),
    );
    proxy.serveHost("slow.test", ({ pathname }) =>
      pathname === "/a" ? new Promise(() => undefined) : "",
    );
    proxy.serveHost("loop.test", ({ pathname }) =>
      pathname === "/robots.txt" ? "" : redirect(`${pathname}x`),
    );
    await user.read("https://cookie.test/set", {
      body: text("biscuit"),
      headers: { "set-cookie": "who=me; SameSite=None; Secure" },
    });
    const pages = {
      "https://cookie.test/a": text("crumb").replace(
        "</article>",
        '<img src="/pixel.png"><link rel="stylesheet" href="/s.css"></article>',
      ),
      "https://cookie.test/b": text("crust"),
      "https://hints.test/a": {
        body: text("hint"),
        headers: {
          link: ["preconnect", "prefetch", "preload; as=fetch"]
            .map((hint, at) => `<https://hinted${at}.test/a>; rel=${hint}`)
            .join(),
        },
      },
      "https://robots.test/open": text("gate"),
      "https://robots.test/closed/a": text("zzrefused"),
      "https://robots.test/side-door": redirect("/closed/b"),
      "https://broken.test/a": text("zzrefused"),
      "https://busy.test/a": undefined,
      "https://closed.test/a": {
        status: 429,
        headers: { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() },
        body: "",
      },
      "https://closed.test/b": text("zzrefused"),
      "https://slow.test/a": undefined,
      "https://bomb.test/a": {
        body: gzipSync(Buffer.alloc(60e6, "a ")),
        headers: { "content-encoding": "gzip" },
      },
      "https://loop.test/a": undefined,
      "https://files.test/a": { body: "%PDF", headers: { "content-type": "application/pdf" } },
      "https://files.test/b.zip": "",
      "https://moved.test/a": redirect("https://new.test/a"),
      "https://gone.test/a": redirect("/en/index.html?from=a"),
      "https://ruled.test/a": text("zzrefused"),
      "https://direct.test/logout": "",
      "https://direct.test/list?action=remove": "",
      "https://direct.test/r/0123456789abcdef0123456789abcdef": "",
      "https://direct.test/account/letters": "",
      [`http://${ownServer}/direct`]: undefined,
      "https://to-local.test/a": redirect(`http://${ownServer}/redirected`),
      "https://to-ruled.test/a": redirect("https://ruled.test/b"),
      "https://to-private.test/a": redirect("https://mail.google.com/mail/"),
      "https://to-action.test/a": redirect("https://direct.test/unsubscribe"),
      "https://to-token.test/a": redirect("https://direct.test/a?token=Zx81kq0PwL55ab"),
    };
    for (const [url, answer] of Object.entries(pages))
      if (answer !== undefined) proxy.serve(url, answer);
    proxy.serve("https://new.test/a", text("arrival"));
    proxy.serve(
      "https://robots.test/robots.txt",
      robots("User-agent: *\r\nDisallow: /closed/\r\nCrawl-delay: 2"),
    );
    proxy.serve("https://broken.test/robots.txt", robots("", 503));
    proxy.serve("https://cookie.test/robots.txt", robots("Disallow: /", 404));
    const lines = Object.keys(pages).map((url) =>
      createPageLine(createCapture({ url, title: "Old", text: "" }), [daysAgo(9)]),
    );
    await seedPages(user.driver, lines);
    await (await user.addRules("ruled.test")).close();

    proxy.log.length = 0;
    const page = await user.driver.open("explorer.html#view=import");
    await clickByLabel(page, "Read them again");
    await page.waitForSelector(".jobs [role=status]", { timeout: 90_000 });
    log = proxy.log.filter(({ url }) => !url.includes("favicon"));
    // Only the rows near the screen exist.
    await waitUntil("the last unreachable page", async () => {
      const rows = await page.$$eval('[aria-label="Unreachable pages"] [aria-setsize]', (items) => {
        items.at(-1)?.scrollIntoView();
        return items.map((item) => ({
          url: item.querySelector("a").href,
          cause: item.querySelector("p").textContent,
          count: Number(item.ariaSetSize),
        }));
      });
      for (const { url, cause } of rows) causes[url] = cause;
      return Object.keys(causes).length === rows[0]?.count;
    });
  });

  test("no cookie or referrer is sent, and nothing that a page names is loaded", async () => {
    expect(getPaths("cookie.test")).toEqual(["/robots.txt", "/a", "/b"]);
    expect(
      getRequested("cookie.test").flatMap(
        ({ headers }) => headers.cookie ?? headers.referer ?? headers.origin ?? [],
      ),
    ).toEqual([]);
    await user.driver.visit("https://cookie.test/b");
    expect(
      user.driver.proxy.log.findLast(({ url }) => url.endsWith("cookie.test/b")).headers.cookie,
    ).toBe("who=me");
  });

  test("no host that a reply's header hints at is contacted", () => {
    expect(user.driver.proxy.tunnels.filter((host) => host.startsWith("hint"))).toContain(
      "hints.test",
    );
    expect(user.driver.proxy.tunnels.filter((host) => host.startsWith("hinted"))).toEqual([]);
  });

  test("a page that has moved to the front page keeps waiting for its text", () => {
    expect(causes["https://gone.test/a"]).toContain("only the front page");
  });

  test("robots.txt is obeyed, also after a redirect, and one that fails allows nothing", () => {
    expect(getPaths("robots.test")).toEqual(["/robots.txt", "/open", "/side-door"]);
    expect(causes["https://robots.test/closed/a"]).toBe("the site’s robots.txt forbids it");
    expect(getPaths("broken.test")).toEqual(["/robots.txt"]);
  });

  test("a site rests between requests, while others are asked", () => {
    expect(Math.min(...getGaps("cookie.test"))).toBeGreaterThanOrEqual(990);
    expect(Math.min(...getGaps("robots.test"))).toBeGreaterThanOrEqual(1990);
    const hosts = log.map(({ url }) => new URL(url).host);
    expect(
      new Set(hosts.slice(hosts.indexOf("robots.test"), hosts.lastIndexOf("robots.test"))).size,
    ).toBeGreaterThan(2);
  });

  test("429 and Retry-After are obeyed", async () => {
    expect(getPaths("busy.test")).toEqual(["/robots.txt", "/a", "/a"]);
    expect(getGaps("busy.test")[1]).toBeGreaterThanOrEqual(2990);
    expect(await user.count("patience")).toBe(1);
    expect(getRequested("closed.test").filter(({ url }) => url.endsWith("/a"))).toHaveLength(1);
    expect(getPaths("closed.test").at(-1)).toBe("/a");
    expect(causes["https://closed.test/a"]).toContain("again later");
  });

  test("time, bytes and redirects have limits, and only HTML is taken", async () => {
    expect(causes).toMatchObject({
      "https://slow.test/a": "it took more than 20 seconds",
      "https://bomb.test/a": "it is larger than 5 MB",
      "https://loop.test/a": "it redirects more than 5 times",
      "https://files.test/a": "it is not an HTML page",
    });
    expect(getPaths("loop.test")).toHaveLength(7);
    expect(getPaths("files.test")).toEqual(["/robots.txt", "/a"]);
    expect(await user.search("arrival")).toEqual(["https://moved.test/a"]);
  });

  test("no ignored, private or local URL, action or token is asked for, directly or by redirect", () => {
    expect(
      ["ruled.test", "direct.test", "mail.google.com", ownServer].flatMap(getRequested),
    ).toEqual([]);
    expect(causes).toMatchObject({
      [`http://${ownServer}/direct`]: "it is a local or private address",
      "https://to-local.test/a": expect.stringContaining("local or private"),
      "https://to-ruled.test/a": expect.stringContaining("a rule"),
      "https://to-private.test/a": expect.stringContaining("a rule"),
      "https://to-action.test/a": expect.stringContaining("an action"),
      "https://to-token.test/a": expect.stringContaining("a token"),
    });
  });
}
