// What becomes of a page that is different when it is seen again.

import { expect, test } from "vitest";
import { clickByLabel, html, readTexts, useBrowser } from "./fixture.ts";
import { framed, front, numbered, paragraph, paragraphs, story, thread } from "./markup.ts";

const user = useBrowser("chromium");

async function withView(view, read) {
  const page = await user.driver.open(`explorer.html#view=${view}`);
  return read(page).finally(() => page.close());
}

const readIgnoredEntries = async (host) =>
  (
    await withView("ignored", (page) =>
      readTexts(page, '[aria-label^="Ignored"] > li > :first-child'),
    )
  ).filter((entry) => entry.startsWith(host));

async function visitVersions(url, ...versions) {
  for (const version of versions) await user.read(url, version);
}

test("an edited article keeps its newest text", async () => {
  const url = "https://edited.test/a";
  const retained = numbered("edit", 1, 5);
  await visitVersions(
    url,
    story("Weirs", paragraphs([...retained, "struck"])),
    story("Weirs, revised", paragraphs([...retained, "inserted"])),
  );
  expect(await user.search("inserted edit1x")).toEqual([url]);
  expect(await user.search("struck")).toEqual([]);
});

test("a redesign is the same document", async () => {
  const url = "https://redesign.test/a";
  const text = paragraphs(numbered("style", 1, 4));
  const menu = numbered("menu", 1, 40).map(
    (name) => `<li><a href="/${name}">All about ${name}</a>`,
  );
  const restyled = html(
    "Locks | New look",
    `<style>body { background: #111; color: #eee; display: flex }</style><ul class="rail">${menu.join("")}</ul>
    <div class="app"><section class="sheet"><h1>Locks</h1>${text}<p>${paragraph("afterword")}</p></section></div>`,
  );
  await visitVersions(url, story("Locks", text), restyled);
  expect(await user.search("style1x afterword")).toEqual([url]);
});

test("live comments and advertisements around a short article are no change", async () => {
  const url = "https://live.test/a";
  const revision = (round) => {
    const comments = numbered(`said${round}n`, 1, 8).map(
      (name) => `<li class="comment"><b>${name}</b><p>${paragraph(name)}</p>`,
    );
    const adverts = numbered(`buy${round}n`, 1, 6).map(
      (name) =>
        `<a class="ad" href="https://shop.test/${name}"><img src="/${name}.png">Get ${name} today</a>`,
    );
    const body = `${paragraphs(["sluice", "culvert"])}<ol class="comments">${comments.join("")}</ol>`;
    return story("Sluices", body, { aside: adverts.join("") });
  };
  await visitVersions(url, revision(1), revision(2), revision(3));
  expect(await readIgnoredEntries("live.test")).toEqual([]);
  expect(await user.search("culvert")).toEqual([url]);
});

test("a thread's posts are merged, whichever stretch each visit shows", async () => {
  const url = "https://forum.test/threads/pike";
  await visitVersions(
    url,
    ...[
      [1, 4],
      [1, 6],
      [11, 14],
      [2, 4],
    ].map(([from, to]) => thread("Pike", numbered("pike", from, to))),
  );
  expect(await user.search("pike1x pike6x pike14x")).toEqual([url]);
  expect(await user.ask("pike1x", (page) => readTexts(page, ".facts"))).toEqual([
    expect.stringMatching(/by_pike1x · thread, 10 posts/),
  ]);
});

test("a short revisit does not trade the text for a part of it", async () => {
  const url = "https://short.test/a";
  await visitVersions(
    url,
    story("Mills", paragraphs(numbered("mill", 1, 10))),
    story("Mills", paragraphs(numbered("mill", 1, 3))),
    story("Mills", paragraphs([...numbered("mill", 1, 4), "erratum"])),
  );
  expect(await user.search("mill10x erratum")).toEqual([url]);
});

const WALL = `<div class="gate"><h2>Subscribe to continue reading</h2><p>${paragraph("zzpitch")}</p></div>`;

test.each([
  ["an error", { status: 503, body: story("Down", paragraphs(numbered("zzdown", 1, 6))) }],
  ["a soft error", framed("Oops", `<h1>Something went wrong</h1><p>${paragraph("zzoops")}</p>`)],
  [
    "a sign-in",
    framed("Sign in", '<h1>Sign in</h1><form>zzname <input><input type="password"></form>'),
  ],
  ["a bot check", framed("Just a moment…", "<h1>Checking your browser</h1><p>zzray 81f2</p>")],
  ["a paywall", story("Ferries", paragraphs(numbered("ferry", 1, 3)) + WALL)],
])("%s neither overwrites the text nor counts as a change", async (name, obstacle) => {
  const host = `${name.replaceAll(" ", "-")}.test`;
  const url = `https://${host}/a`;
  await visitVersions(
    url,
    story("Ferries", paragraphs([...numbered("ferry", 1, 7), name])),
    obstacle,
  );
  expect(await user.search(`site:${host} ferry7x`)).toEqual([url]);
  expect(await user.search(`site:${host} zz`)).toEqual([]);
});

test("what arrives late within a revisit is no change", async () => {
  const url = "https://late.test/a";
  const page = story("Tides", paragraphs(numbered("tide", 1, 5)));
  await visitVersions(url, page, page);
  await user.driver.tab.$eval(
    "article",
    (article, text) => {
      article.innerHTML = text;
    },
    paragraphs(numbered("surge", 1, 5)),
  );
  await expect.poll(() => user.search("tide1x surge5x")).toEqual([url]);
});

test("a narrow margin keeps both texts, and waits for a second verdict", async () => {
  const url = "https://narrow.test/a";
  const revision = (stem) =>
    story("Notes", paragraphs([...numbered(stem, 1, 17), ...numbered("firm", 1, 3)]));
  await visitVersions(url, revision("first"), revision("second"));
  expect(await user.search("first1x second1x")).toEqual([url]);
  expect(await user.stored()).toContain('"isDoubted":true');
  await user.read(url, revision("third"));
  expect(await readIgnoredEntries("narrow.test")).toHaveLength(1);
});

test("a front page that turns over a little at each visit is still caught", async () => {
  const url = "https://slow.test/";
  const getRevision = (day) => front(numbered("slow", day + 1, day + 15).reverse());
  await visitVersions(url, getRevision(0), getRevision(2));
  expect(await readIgnoredEntries("slow.test")).toEqual([]);
  await visitVersions(url, ...[4, 6, 8, 10, 12].map(getRevision));
  expect(await readIgnoredEntries("slow.test")).toEqual([
    expect.stringMatching(/12 of 15 items were new since your early visits/),
  ]);
});

test("an ignored page tells why, shows what changed, keeps its visits, and comes back for good", async () => {
  const url = "https://daily.test/";
  await visitVersions(url, front(numbered("day", 1, 30)), front(numbered("day", 28, 57).reverse()));
  expect(await readIgnoredEntries("daily.test")).toEqual([
    "daily.test27 of 30 items were new on your last visit",
  ]);
  expect(await user.search("day28x")).toEqual([]);
  expect(await withView("sites", (page) => readTexts(page, '[aria-label="Sites"] li'))).toContain(
    "daily.test2 visits · 1 page",
  );

  await withView("ignored", async (page) => {
    await clickByLabel(page, "See what changed");
    await clickByLabel(page, "Show more");
    await expect
      .poll(() => readTexts(page, '[aria-label="What changed"] li'))
      .toEqual(
        expect.arrayContaining([
          "NewLatest on the day57x affair",
          "SameLatest on the day29x affair",
          "GoneLatest on the day1x affair",
        ]),
      );
    await clickByLabel(page, "Always keep");
    await expect.poll(() => user.search("day1x day57x")).toEqual([url]);
  });
  await user.read(url, front(numbered("day", 60, 89)));
  expect(await user.search("day1x day89x")).toEqual([url]);
});

test("a brief that keeps its headline and lead as it is rewritten is kept", async () => {
  const url = "https://wire.test/brief";
  const renderBrief = (subjects) =>
    story(
      "Ferry runs aground",
      ["ferry", ...subjects]
        .map((subject) => `<p>${paragraph(subject).split(". ")[0]}.</p>`)
        .join(""),
    );
  await user.read(url, renderBrief(["lifeboat", "operator"]));
  await user.read(url, renderBrief(numbered("inquiry", 1, 6)));
  await user.read(url, renderBrief(numbered("inquiry", 1, 6)));
  expect(await user.search("lifeboat inquiry6x")).toEqual([url]);
});
