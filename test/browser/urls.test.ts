import { expect, test } from "vitest";
import { article, clickByLabel, html, PAGES, readTexts, useBrowser } from "./fixture.ts";

const user = useBrowser("chromium");

test("tracking parameters and anchors make one page with four visits", async () => {
  for (const suffix of ["", "?utm_source=x", "?fbclid=y", "#usage"]) {
    await user.read(`https://a.test/p${suffix}`, html("Badgers", article("badger")));
  }
  expect(await user.search("badger")).toEqual(["https://a.test/p"]);
  const [item] = await user.ask("badger", (page) => readTexts(page, '[aria-label="Pages"] li'));
  expect(item).toContain("read 4 times");
});

test.each([
  ["#id=1", "#id=2", "lynx", "ibex"],
  ["#vole", "#mole", "vole", "mole"],
])("%s and %s showing different articles are two pages", async (first, second, one, other) => {
  const url = `https://${one}.test/lib`;
  const articles = JSON.stringify({ [first]: article(one), [second]: article(other) });
  const script = `<script>onhashchange = onload = () => { document.body.innerHTML = ${articles}[location.hash]; }</script>`;
  await user.read(url + first, html("Library", script));
  await user.driver.visit(url + second);
  await expect.poll(() => user.search(`${other}bank`)).toEqual([url + second]);
  expect(await user.search(`${one}bank`)).toEqual([url + first]);
});

test("a canonical link to another page changes neither identity nor title", async () => {
  const canonical = '<link rel="canonical" href="https://a.test/p">';
  await user.read("https://a.test/marten", html("Martens", canonical + article("marten")));
  expect(await user.search("marten")).toEqual(["https://a.test/marten"]);
  expect(await user.ask("marten", (page) => readTexts(page, PAGES))).toEqual(["Martens"]);
});

test.each(["/wiki/R%26D", "/a%2Fb", "/100%25"])(
  "%s is listed, reopens and can be forgotten",
  async (path) => {
    const url = `https://escapes.test${path}`;
    await user.read(url, html("Escapes", article("ferret")));
    expect(await user.search("ferret")).toEqual([url]);
    const popup = await user.openPopup();
    await clickByLabel(popup, "Forget page");
    await expect.poll(() => user.search("ferret")).toEqual([]);
    await popup.close();
  },
);

test.each(["http://localhost:8123/notes", "http://intranet/wiki"])("%s is saved", async (url) => {
  await user.read(url, html("Notes", article("shrew")));
  expect(await user.search("shrew")).toContain(url);
});
