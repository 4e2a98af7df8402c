import { expect, test } from "vitest";
import { click, openExplorer } from "./explorer-tasks.ts";
import { clickByLabel, fill, readNotices, readTexts, TOPICS, useBrowser } from "./fixture.ts";
import { numbered, paragraph, paragraphs, story, thread } from "./markup.ts";

const user = useBrowser("chromium");
const readLinkTargets = (page, list) =>
  page.$$eval(`[aria-label="${list}"] > li > a`, (links) => links.map(({ href }) => href));
const link = (href, text) => `<a href="${href}">${text}</a>`;
const about = (subject, seed) =>
  numbered(seed, 1, 3)
    .map((word) => `<p>The ${subject} again, and the ${subject} once more. ${paragraph(word)}</p>`)
    .join("");

async function follow(fields, unticked = []) {
  const page = await openExplorer(user, "view=next&q=beaver");
  for (const [name, value] of Object.entries(fields))
    await fill(page, `.follow [name=${name}]`, value);
  for (const place of unticked) await page.click(`[value=${place}]`);
  user.driver.proxy.log.length = 0;
  await click(page, "button", "Follow this topic on this site");
  await expect.poll(() => readTexts(page, ".jobs p[role]"), { timeout: 60_000 }).toHaveLength(1);
  const paths = user.driver.proxy.requests
    .filter((url) => url.includes(".test/"))
    .map((url) => url.replace(/.*?\.test/, ""));
  return [page, paths.slice(1)];
}

async function dismissAndUndo(page, list) {
  const before = await readLinkTargets(page, list);
  await page.click(`[aria-label="${list}"] [aria-label^="Dismiss"]`);
  await expect.poll(() => readLinkTargets(page, list)).not.toContain(before[0]);
  await click(page, ".removal button", "Undo");
  await expect.poll(() => readLinkTargets(page, list)).toEqual(before);
}

test("the best unopened links are suggested with their sentence and page, with no request", async () => {
  await user.read("https://river.test/opened", story("Opened", paragraphs(["opened", "already"])));
  const sentences = `<p>It began in spring. Their ${link("https://wood.test/beaver-dams", "beaver dams")} hold back floods for weeks. Nobody minded.
    We had lunch at ${link("/inn", "the inn")}, saw ${link("/opened", "a beaver lodge")}, read the ${link("https://ruled.test/beaver", "beaver files")}
    met ${link("/u/beaverfan", "beaver fan")}, filed it under ${link("/tag/beaver/", "beaver")}, went ${link("/beavers?page=2", "Next »")}
    and got the ${link("/unsubscribe?u=zztoken", "beaver letter")}.</p>`;
  await user.read(
    "https://river.test/beavers",
    story("The beaver returns", about("beaver", "bank") + sentences),
  );
  await (await user.addRules("ruled.test")).close();
  user.driver.proxy.log.length = 0;

  const page = await openExplorer(user, "view=next&q=beaver");
  const targets = await readLinkTargets(page, "Read next");
  expect(targets[0]).toBe("https://wood.test/beaver-dams");
  expect(targets.join()).not.toMatch(/opened|ruled|unsubscribe|beaverfan|tag|page=2/);
  expect((await readTexts(page, ".passage"))[0]).toBe(
    "Their beaver dams hold back floods for weeks.",
  );
  expect((await readTexts(page, ".origin"))[0]).toBe("From The beaver returns");
  expect(user.driver.proxy.requests.filter((url) => url.includes(".test"))).toEqual([]);
  expect(await user.stored()).not.toContain("zztoken");

  await dismissAndUndo(page, "Read next");
  await clickByLabel(page, "Dismiss beaver dams");
  await expect.poll(() => readLinkTargets(page, "Read next")).not.toContain(targets[0]);
  expect(await readLinkTargets(await openExplorer(user, "view=next"), "Read next")).not.toContain(
    targets[0],
  );
});

test("following a topic goes best link first, on through a thread, and keeps only what is on the topic", async () => {
  const others = numbered("news", 1, 20).map(
    (name) => `<p>Also read ${link(`/notes/${name}`, name)} today.</p>`,
  );
  const posts = (seed) => numbered(seed, 1, 3).map((name) => `beaver ${name}`);
  const pages = {
    "/": story(
      "Home",
      `${others.join("")}<p>See ${link("/notes/lodges", "beaver lodges")} and ${link("/threads/7", "a beaver question")}, or ${link("https://other.test/beaver", "beaver")}.</p>`,
    ),
    "/notes/lodges": story("Lodges", about("beaver", "zzlodge")),
    "/threads/7": thread(
      "Gnawed trees",
      posts("first"),
      '<a rel="next" href="/threads/7?page=2">Next</a>',
    ),
    "/threads/7?page=2": thread(
      "Gnawed trees",
      posts("second"),
      '<a rel="prev" href="/threads/7">Prev</a>',
    ),
  };
  user.driver.proxy.serveHost(
    "marsh.test",
    ({ pathname, search }) =>
      pages[pathname + search]?.replace(/(by_|\/u\/)beaver /g, "$1") ??
      story(pathname, about("heron", pathname.slice(7))),
  );
  const [page, paths] = await follow({ site: "marsh.test", budget: "6" });
  const onTopic = Object.keys(pages).slice(1);
  expect([paths.slice(1, 4).sort(), paths.length]).toEqual([onTopic, 6]);
  expect((await readLinkTargets(page, "Found")).sort()).toEqual(
    onTopic.map((path) => `https://marsh.test${path}`),
  );
  await dismissAndUndo(page, "Found");

  expect([await user.count("zzlodge1x"), await user.count("site:marsh.test")]).toEqual([0, 0]);
  expect((await user.ask("", (explorer) => readTexts(explorer, TOPICS))).join()).not.toContain(
    "zzlodge",
  );
});

test("what was found stays when one page is forgotten, and goes with its topic", async () => {
  await user.read("https://marsh.test/zzpond", story("A pond", about("beaver", "pond")));
  await clickByLabel(await openExplorer(user, "q=pond1x"), "Forget A pond");
  await expect.poll(user.stored).not.toContain("zzpond");
  expect(await readLinkTargets(await openExplorer(user, "view=next"), "Found")).toHaveLength(3);

  const page = await openExplorer(user, "q=topic:beaver");
  await clickByLabel(page, "Forget these…");
  await clickByLabel(page, "Forget 1 page");
  await expect.poll(user.stored).not.toMatch(/beaver|marsh/);
});

test("the spider leaves calendars, session ids, repeating paths and endless near-duplicates", async () => {
  user.driver.proxy.serveHost("traps.test", ({ pathname, searchParams }) => {
    const next = link(`/same?n=${Number(searchParams.get("n")) + 1}`, "beaver");
    const traps = [
      "/calendar/2031/05",
      "/day?date=2031-05-02",
      "/?PHPSESSID=0123456789abcdef0123456789abcdef",
      "/a/b/",
      ...[2, 3, 4, 5, 6].map((number) => `/same?n=${number}`),
    ];
    if (pathname === "/")
      return story(
        "Home",
        `<p>All about ${traps.map((href) => link(href, "beaver")).join(", ")} and ${next}.</p>`,
      );
    if (pathname === "/same")
      return story("Same", `${about("beaver", "same")}<p>More on the ${next} here.</p>`);
    return story(
      "Deeper",
      `${about("beaver", `deep${"x".repeat(pathname.length)}`)}<p>More on the ${link("a/b/", "beaver")} here.</p>`,
    );
  });
  const [, paths] = await follow({ site: " HTTPS://Traps.test ", budget: "30", depth: "10" });
  expect(paths.map((path) => path.replace(/=\d/, "")).sort()).toEqual([
    "/",
    "/a/b/",
    "/about",
    ...Array(3).fill("/same?n"),
  ]);
});

test("depth and places limit the spider, and it prefers links that lead to informative templates", async () => {
  const menu = `<nav>${link("/menu/beaver", "beaver")}</nav>`;
  const both = numbered("n", 1, 8).flatMap((name) => [
    link(`/stubs/${name}`, "beaver"),
    link(`/essays/${name}`, "beaver"),
  ]);
  user.driver.proxy.serveHost("mixed.test", ({ pathname }) => {
    const seed = pathname.replace(/\W/g, "").replace(/\d/, (digit) => "abcdefghi"[digit]);
    if (pathname === "/")
      return (
        menu +
        story("Home", `<p>${paragraph("home")} There is ${both.join(", then there is ")}.</p>`)
      );
    if (pathname.startsWith("/stubs"))
      return `<!doctype html><title>Stub</title><table><tr><td>Only ${seed} here.</td></tr></table>`;
    return story(
      "Essay",
      `${about("beaver", seed)}<p>More on the ${link(`/below${pathname}`, "beaver beaver")} here.</p>`,
    );
  });
  const [, paths] = await follow({ site: "mixed.test", budget: "9", depth: "1" }, ["navigation"]);
  expect(paths.map((path) => path.split("/")[1])).toEqual([
    "",
    "stubs",
    ...Array(7).fill("essays"),
  ]);
});

test("links that robots.txt refuses cost none of the budget", async () => {
  const links = ["closed/a", "closed/b", "closed/c"].map((path) => link(`/${path}`, "beaver"));
  user.driver.proxy.serveHost("gated.test", ({ pathname }) =>
    pathname === "/robots.txt"
      ? { body: "User-agent: *\nDisallow: /closed/", headers: { "content-type": "text/plain" } }
      : story("Gate", `<p>On the ${links.join(", the ")}, and on ${link("/open", "mud")}.</p>`),
  );
  const [, paths] = await follow({ site: "gated.test", budget: "2" });
  expect(paths).toEqual(["/", expect.stringMatching(/^\/(open|about)$/)]);
});

test.each([
  [{ site: "not a site" }, "“not a site” is not a site"],
  [{ site: "ruled.test" }, "a rule keeps it out"],
  [{ site: "marsh.test", topic: "the" }, "has no word"],
  [{ site: "marsh.test", topic: "otter, heron" }, "one word or phrase"],
  [{ site: "marsh.test", topic: "?!" }, "has no word"],
])("following %o gets its cause named, and sends nothing", async (fields, cause) => {
  const [page] = await follow(fields);
  expect(await readNotices(page)).toContain(cause);
  expect(user.driver.proxy.requests.filter((url) => url.includes(".test"))).toEqual([]);
});
