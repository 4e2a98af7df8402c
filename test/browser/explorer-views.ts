// What holds for every view, empty and full. Both browsers run this.

import axe from "axe-core";
import { expect, test } from "vitest";
import { openExplorer } from "./explorer-tasks.ts";
import { clickByLabel, waitForIdle } from "./fixture.ts";
import { paragraphs, story } from "./markup.ts";

const ROUTES = [
  "",
  "q=topic%3Asourdough%20after%3A90d&sort=newest",
  "q=after%3A7d&show=list",
  "q=otter%20qqqq",
  "view=history",
  "view=history&q=otter%20after%3A30d&year=2026",
  "view=sites",
  "view=authors&q=author%3A%22Marta%20Quillfeather%22",
  "view=page&page=1&q=flour",
  "view=page&page=5",
  "view=ignored&find=mail.google.com",
  "view=next&q=otter",
  "view=import",
  "view=settings",
  "view=welcome",
];

async function goTo(page, hash) {
  await page.evaluate((hash) => location.assign(`#${hash}`), hash);
  await waitForIdle(page);
}

/** In the page, as Firefox tells a driver nothing of an extension's console. */
function watchForErrors() {
  const errors = [];
  Object.assign(window, { errors });
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(
      type,
      (event) => errors.push(`${type} ${event.message ?? event.reason ?? event.blockedURI}`),
      true,
    );
  console.error = (...parts) => errors.push(parts.join(" "));
}

async function findLayoutErrors(page, where) {
  const faults = [];
  for (const scheme of ["light", "dark"]) {
    const found = await page.evaluate(async (scheme) => {
      document.documentElement.style.colorScheme = scheme;
      const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
      return [
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
        ...window.errors.splice(0),
      ];
    }, scheme);
    faults.push(...found.map((healthError) => `${where}, ${scheme}: ${healthError}`));
  }
  return faults;
}

async function inspected(page) {
  await page.evaluate(axe.source);
  await page.evaluate(watchForErrors);
  const note = (text) => page.evaluate((text) => window.errors.push(text), text);
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  page.on("pageerror", (error) => note(`${error}`));
  return page;
}

export function testEveryView(user, state) {
  test(`${state}, no view has an accessibility fault or an error, or is wider than 360 px`, async () => {
    const page = await inspected(await openExplorer(user, "view=welcome"));
    const faults = [];
    for (const place of ROUTES) {
      await goTo(page, place);
      faults.push(...(await findLayoutErrors(page, place)));
    }
    await page.setViewport({ width: 360, height: 700 });
    for (const place of ROUTES) {
      await goTo(page, place);
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${place} is too wide`);
    }
    const popup = await inspected(await user.driver.open("popup.html"));
    faults.push(...(await findLayoutErrors(popup, "popup")));
    await popup.type("input", "otter");
    await waitForIdle(popup);
    faults.push(...(await findLayoutErrors(popup, "popup with results")));
    expect(faults).toEqual([]);

    await popup.evaluate(() => {
      document.querySelector("main").append(document.createElement("button"));
      Promise.reject("planted");
    });
    expect((await findLayoutErrors(popup, "")).join()).toMatch(/button-name.*planted/s);
    await popup.close();
  }, 240_000);
}

export function testRoutes(user) {
  const shownOn = (page) =>
    page.evaluate(() => [
      document.title,
      document.querySelector("main").textContent.replace(/[\d.]+ [kM]B in all/, ""),
      ...[...document.querySelectorAll("input")].map(({ value }) => value),
      ...[...document.querySelectorAll('.chip, .pill[aria-pressed="true"]')].map(
        (one) => one.textContent,
      ),
    ]);

  test("Back, reload and a bookmark restore every state", async () => {
    const page = await openExplorer(user, "view=welcome");
    const shown = [];
    for (const place of ROUTES) {
      const bookmark = await user.driver.open(`explorer.html#${place}`);
      await bookmark.setViewport(page.viewport());
      await waitForIdle(bookmark);
      await expect.poll(async () => (await shownOn(bookmark)).join()).not.toContain("Measuring…");
      shown.push(await shownOn(bookmark));
      await bookmark.evaluate(() => {
        // Else the old document would pass for the new, and a tab that is closed as it loads can hang.
        document.title = "Reloading";
        location.reload();
      });
      await expect.poll(() => shownOn(bookmark).catch(() => [])).toEqual(shown.at(-1));
      await bookmark.close();
      await page.bringToFront();
      await goTo(page, place);
    }
    for (const state of shown.reverse()) {
      await expect.poll(() => shownOn(page)).toEqual(state);
      await page.evaluate(() => history.back());
    }
  }, 240_000);

  test("a site's icon comes from the browser, and goes with the site", async () => {
    const icon =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>';
    user.driver.proxy.serve("https://iconic.test/dot.svg", {
      body: icon,
      headers: { "content-type": "image/svg+xml" },
    });
    for (const name of ["first", "second"]) {
      const markup = story(name, paragraphs([name, "iconic"])).replace(
        "<body>",
        '<link rel="icon" href="/dot.svg"><body>',
      );
      await user.read(`https://iconic.test/${name}`, markup);
    }
    const asked = user.driver.proxy.requests.filter((url) => url.includes("iconic")).length;
    const page = await openExplorer(user, "q=site:iconic.test");
    await expect
      .poll(() => page.$$eval(".facts img", (all) => all.map((one) => one.naturalWidth > 0)))
      .toEqual([true, true]);
    expect(user.driver.proxy.requests.filter((url) => url.includes("iconic"))).toHaveLength(asked);
    await clickByLabel(page, "Forget these…");
    await clickByLabel(page, "Forget 2 pages");
    await expect.poll(user.stored).not.toContain("iconic");
  });
}
