// The default for signed-in pages, and the three answers. Both browsers run this.

import { expect, test } from "vitest";
import { clickByLabel, html, readStatus, readTexts, useBrowser } from "./fixture.ts";
import { paragraphs } from "./markup.ts";
import { renderPage, serveMembersSite } from "./members-site.ts";

const PENDING = { reason: "signed-in" };
const SAVED = { pageId: expect.any(Number) };

export const readQuestions = async (page) => (await readTexts(page, ".notice.sign-in")).join(" ");

async function signInAt(user, host) {
  const site = serveMembersSite(user, host);
  await site.signIn();
  return site;
}

export function testSignedInPages(family) {
  const user = useBrowser(family);

  async function answer(host, label) {
    const popup = await user.openPopup();
    await expect.poll(() => readQuestions(popup)).toContain(`You are signed in at ${host}`);
    await clickByLabel(popup, label);
    await expect.poll(() => readQuestions(popup)).not.toContain(`You are signed in at ${host}`);
    await popup.close();
  }

  test("by default a signed-in page waits in memory, with no request, until the browser closes", async () => {
    const site = await signInAt(user, "zzwiki.test");
    expect(await site.visit("closed/zzplans")).toEqual(PENDING);
    // It shows no sign of an account.
    expect(await site.visit("print/zzletter")).toEqual(PENDING);
    await expect.poll(user.badge).toBe("•");
    const explorer = await user.driver.open("explorer.html");
    await expect.poll(() => readQuestions(explorer)).toContain("2 pages are waiting in memory");
    expect(await user.stored()).not.toMatch(/zzwiki|zzplans|zzletter/);
    expect(await explorer.evaluate(() => chrome.storage.local.get())).toEqual({});
    expect(site.listAnonymousRequests()).toEqual([]);

    await user.driver.restart();
    expect(await readQuestions(await user.driver.open("explorer.html"))).toBe("");
    await expect.poll(user.badge).toBe("");
  });

  test("the sign-in ends with its cookies, and when the site offers to sign in", async () => {
    const site = await signInAt(user, "ending.test");
    expect(await site.visit("closed/one")).toEqual(PENDING);
    await site.signOut();
    expect(await site.visit("print/two")).toEqual(SAVED);

    await site.signIn();
    expect(await site.visit("closed/three")).toEqual(PENDING);
    expect(await site.visit("login")).toEqual({ reason: "sign-in" });
    await expect.poll(() => site.visit("print/four")).toEqual(SAVED);
    await site.visit("closed/five");
    await answer("ending.test", "Never");
  });

  test("“Save its public pages” keeps only the text that an anonymous request returns", async () => {
    const site = await signInAt(user, "code.test");
    const startTime = Date.now();
    for (const path of ["open/otter", "closed/zzmerger", "open/otter", "open/reset/confirm"])
      await site.visit(path);
    const endTime = Date.now();
    await answer("code.test", "Save its public pages");
    await expect.poll(user.badge).toBe("");
    expect(await user.search("site:code.test")).toEqual(["https://code.test/open/otter"]);
    expect(site.listAnonymousRequests()).toEqual(["/open/otter", "/closed/zzmerger"]);
    const [, visits] = /code\.test\/open\/otter[^}]*?"visits":\[([\d,]+)\]/.exec(
      await user.stored(),
    );
    expect(visits.split(",").map((time) => time >= startTime && time <= endTime)).toEqual([
      true,
      true,
    ]);

    const popup = await user.openPopup();
    for (const [path, cause] of [
      ["closed/zzsalary", /sign/],
      ["shell/zzshell", /no text without scripts/],
      ["guarded/zzguarded", /proof that a person/],
    ]) {
      expect(await site.visit(path)).toMatchObject({ reason: "not-public" });
      await expect.poll(() => readStatus(popup)).toMatch(cause);
    }
    await popup.close();
    expect(await site.visit("open/heron")).toEqual(SAVED);
    expect(await user.stored()).not.toMatch(/zzmember|zzmerger|zzsalary|zzshell|zzguarded/);
  });

  test("“Save all” saves the waiting pages of that exact host, and never a form", async () => {
    const other = await signInAt(user, "mail.team.test");
    const site = await signInAt(user, "www.team.test");
    await site.visit("closed/roadmap");
    await answer("team.test", "Save all");
    await expect
      .poll(() => user.search("roadmap"))
      .toEqual(["https://www.team.test/closed/roadmap"]);
    await expect.poll(() => user.driver.report()).toEqual(SAVED);
    expect(await site.visit("closed/budget")).toEqual(SAVED);
    const checkout = renderPage("Checkout", '<form><input autocomplete="cc-number"></form>', "");
    expect(await user.read("https://www.team.test/pay", checkout)).toEqual({ reason: "payment" });
    expect(await other.visit("closed/zzinbox")).toEqual(PENDING);
  });

  test("“Never” drops the waiting pages, and asks no more", async () => {
    await answer("mail.team.test", "Never");
    expect(await user.driver.visit("https://mail.team.test/closed/zzdraft")).toMatchObject({
      reason: "rule",
    });
    await expect.poll(user.badge).toBe("");
    expect(await user.stored()).not.toMatch(/zzinbox|zzdraft/);
    expect(
      JSON.stringify(await user.driver.extensionPage.evaluate(() => chrome.storage.session.get())),
    ).not.toContain("pending ");
  });

  test("HTTP authentication is a sign-in", async () => {
    user.driver.proxy.serveHost("basic.test", (_, { authorization }) =>
      authorization
        ? html("Notes", paragraphs(["zzbasic", "notes"]))
        : { status: 401, body: "", headers: { "www-authenticate": 'Basic realm="staff"' } },
    );
    await user.driver.tab.goto("https://sam:secret@basic.test/notes");
    expect(await user.driver.visit("https://basic.test/notes")).toEqual(PENDING);
  });

  test("a waiting page that is deleted from the browser's history is dropped", async () => {
    await user.driver.extensionPage.evaluate(() =>
      chrome.history.deleteUrl({ url: "https://basic.test/notes" }),
    );
    await expect.poll(user.badge).toBe("");
  });

  return user;
}
