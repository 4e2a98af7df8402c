import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { waitUntil } from "../../tools/browser/extension-driver.ts";
import { article, html, IGNORED, readTexts, useBrowser } from "./fixture.ts";

const user = useBrowser("chromium");

const later = (milliseconds, code) =>
  `<script>setTimeout(() => { ${code} }, ${milliseconds})</script>`;
const renderItem = async (query) =>
  (await user.ask(query, (page) => readTexts(page, '[aria-label="Pages"] li'))).join();
const append = (markup) =>
  user.driver.tab.evaluate((more) => document.body.insertAdjacentHTML("beforeend", more), markup);
const getTabReport = (tabId) =>
  user.driver.extensionPage.evaluate(
    (id) => chrome.tabs.sendMessage(id, "report").catch(() => null),
    tabId,
  );

const CLOCK = `<p id="clock"></p><script>setInterval(() => { clock.textContent = new Date().toISOString(); }, 50)</script>`;

/** Counts the worker's committed writes, which it announces to the extension's other pages. */
async function countWrites() {
  const { extensionPage } = user.driver;
  await extensionPage.evaluate(() => {
    window.writes = 0;
    window.channel?.close();
    window.channel = new BroadcastChannel("wordtide-writes");
    window.channel.onmessage = () => window.writes++;
  });
  return () => extensionPage.evaluate(() => window.writes);
}

test("an article that follows a spinner after 5 s is found, and the swap is no change", async () => {
  const swap = later(5000, `document.body.innerHTML = ${JSON.stringify(article("tapir"))}`);
  await user.read("https://a.test/tapir", html("Tapirs", article("tapir")));
  await user.read(
    "https://a.test/tapir",
    html("Tapirs", `<p>Fetching the story for you.</p>${swap.replaceAll("club", "society")}`),
  );
  await expect.poll(() => user.search("tapirbank society")).toEqual(["https://a.test/tapir"]);
  expect(await renderItem("tapirbank")).toContain("read 2 times");
  const ignored = await user.driver.open("explorer.html#view=ignored");
  expect(await readTexts(ignored, IGNORED)).toEqual([]);
  await ignored.close();
});

test.each([
  ["appended", "", `document.querySelector("article").insertAdjacentHTML("beforeend", MORE)`],
  [
    "revealed",
    "<section class=shut>MORE</section><style>.shut{display:none}</style>",
    `document.querySelector(".shut").className = ""`,
  ],
  [
    "unveiled",
    "<section class=shut>MORE</section><style>.shut{visibility:hidden}</style>",
    `document.querySelector(".shut").className = ""; document.body.click()`,
  ],
])("text that is %s later is added to the same visit", async (how, markup, change) => {
  const more = article(how).replace(/<\/?article>|<h1>.*?<\/h1>/g, "");
  const url = `https://a.test/${how}`;
  await user.read(
    url,
    html(
      "Okapi",
      article("okapi").replace("</article>", `${markup.replace("MORE", more)}</article>`),
    ),
  );
  expect(await user.search(`${how}bank`)).toEqual([]);
  await user.driver.tab.evaluate(change.replace("MORE", JSON.stringify(more)));
  await expect.poll(() => user.search(`okapibank ${how}bank`)).toEqual([url]);
  expect(await renderItem(`${how}bank`)).not.toContain("times");
});

test("50 open tabs, one with a ticking clock, write nothing and let the worker sleep", async () => {
  const { extensionPage, proxy } = user.driver;
  const urls = Array.from({ length: 49 }, (_, index) => `https://idle.test/${index}`);
  for (const url of urls) proxy.serve(url, html("Dormice", article("dormouse")));
  // Each is shown, or it would be idle only for never having been read.
  const ids = [];
  for (const url of urls) {
    const { id } = await extensionPage.evaluate((url) => chrome.tabs.create({ url }), url);
    await waitUntil(url, () => getTabReport(id));
    ids.push(id);
  }
  for (const id of ids) await expect.poll(() => getTabReport(id)).toHaveProperty("pageId");
  await user.read(
    "https://idle.test/clock",
    html("Sloths", article("sloth").replace("</h1>", `</h1>${CLOCK}`)),
  );

  const writes = await countWrites();
  const session = await extensionPage.createCDPSession();
  const states = [];
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) =>
    states.push(...versions.map(({ runningStatus }) => runningStatus)),
  );
  await session.send("ServiceWorker.enable");
  await user.stopWorker();
  await expect.poll(() => states.at(-1)).toBe("stopped");
  states.length = 0;
  await sleep(4000);
  expect({ states, writes: await writes() }).toEqual({ states: [], writes: 0 });

  // Real growth does wake it, which shows that both gauges work.
  await append(article("lemur"));
  await expect.poll(writes).toBeGreaterThan(0);
  expect(states).toContain("running");
  await session.detach();
  await extensionPage.evaluate((ids) => chrome.tabs.remove(ids), ids);
});

test("a tab that is opened in the background is saved only once it is looked at", async () => {
  const { extensionPage, proxy } = user.driver;
  proxy.serve("https://a.test/quokka", html("Quokkas", article("quokka")));
  const { id } = await extensionPage.evaluate(() =>
    chrome.tabs.create({ url: "https://a.test/quokka", active: false }),
  );
  await expect.poll(() => getTabReport(id)).toEqual({ reason: "waiting" });
  await sleep(2000);
  expect(await user.search("quokka")).toEqual([]);
  await extensionPage.evaluate((id) => chrome.tabs.update(id, { active: true }), id);
  await expect.poll(() => user.search("quokka")).toEqual(["https://a.test/quokka"]);
});

test("a return from the back-forward cache is a visit", async () => {
  const proof = `<script>onpageshow = ({ persisted }) => { if (persisted) fetch("/was-cached"); }</script>`;
  await user.read("https://b.test/dingo", html("Dingoes", article("dingo") + proof));
  await user.read("https://c.test/emu", html("Emus", article("emu")));
  await user.driver.tab.evaluate(() => history.back());
  await expect.poll(() => user.driver.proxy.requests).toContain("https://b.test/was-cached");
  await expect.poll(() => renderItem("dingo")).toContain("read 2 times");
});

test("a page that is left before it has settled is still saved", async () => {
  const { proxy, tab } = user.driver;
  proxy.serve("https://d.test/next", html("Next", article("wombat")));
  proxy.serve(
    "https://d.test/koala",
    html("Koalas", article("koala") + later(150, "location.assign('/next')")),
  );
  await tab.bringToFront();
  await tab.goto("https://d.test/koala", { waitUntil: "domcontentloaded" });
  await expect.poll(() => user.search("koala")).toEqual(["https://d.test/koala"]);
});

test("a long page that is closed at once takes no long task, and its first part is saved", async () => {
  const { proxy, tab } = user.driver;
  const rows = "<p hidden>Filler</p><p>One more <b>line</b> in a long report.</p>".repeat(8000);
  // Listeners run in the order added, so these two stand on either side of the content script's.
  const stopwatch = `<script>
    let start;
    addEventListener("pagehide", () => { start = performance.now(); });
    onload = () => requestAnimationFrame(() => setTimeout(() => {
      addEventListener("pagehide", () => { sessionStorage.spent = performance.now() - start; });
      location.assign("/after");
    }, 50));
    setInterval(() => { for (const end = Date.now() + 20; Date.now() < end; ); });
  </script>`;
  proxy.serve("https://e.test/after", html("After", article("potoroo")));
  proxy.serve("https://e.test/long", html("Echidnas", stopwatch + article("echidna") + rows));
  await tab.bringToFront();
  await tab.goto("https://e.test/long", { waitUntil: "domcontentloaded" });
  await expect.poll(() => renderItem("echidnabank")).toContain("first part only");
  // The clock also counts the time that a busy machine gives to other programs.
  expect(Number(await tab.evaluate(() => sessionStorage.spent))).toBeLessThan(200);
});

test("a URL that changes while the text stays makes no second page", async () => {
  await user.read("https://maps.test/", html("Map", article("galah")));
  await user.driver.tab.evaluate(() => history.replaceState(null, "", "/?zoom=4"));
  await sleep(4000);
  expect(await user.search("galah")).toEqual(["https://maps.test/"]);
  expect(await user.driver.report()).toHaveProperty("pageId");
});

test("text from an ignored URL does not come in under the next one", async () => {
  await (await user.addRules("app.test/private/*")).close();
  await user.read("https://app.test/private/1", html("App", "<p>Opening the notes.</p>"));
  await append(article("secret"));
  await sleep(2000);
  await user.driver.tab.evaluate(() => history.pushState(null, "", "/home"));
  await append(article("quoll"));
  await expect.poll(() => user.search("quollbank")).toEqual(["https://app.test/home"]);
  expect(await user.search("secretbank")).toEqual([]);
});

// Last, as the driver loses a tab whose prerendered page takes over.
test("a prerendered page is saved only once it is opened", async () => {
  const { proxy, tab } = user.driver;
  const proof = `<script>if (document.prerendering) fetch("/was-prerendered")</script>`;
  proxy.serve("https://a.test/numbat", html("Numbats", article("numbat") + proof));
  const rules = `<script type="speculationrules">{"prerender":[{"urls":["/numbat"]}]}</script>`;
  await user.read("https://a.test/bilby", html("Bilbies", article("bilby") + rules));
  await expect.poll(() => proxy.requests).toContain("https://a.test/was-prerendered");
  await sleep(2000);
  expect(await user.search("numbat")).toEqual([]);
  await tab.evaluate(() => location.assign("/numbat"));
  await expect.poll(() => user.search("numbat")).toEqual(["https://a.test/numbat"]);
});
