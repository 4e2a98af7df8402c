import { randomBytes } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { sendMessage } from "../../../src/features/messages/send.ts";
import { readPendingPages } from "../../../src/features/status/pending-page-index.ts";
import { state } from "./fake-browser.ts";
import { advanceClock, resetBrowser, visitPage } from "./worker.ts";

const account = {
  signOutDepth: 0,
  hasAccountMenu: false,
  hasSessionMarkup: false,
  hasStoredToken: false,
  controlLabels: [],
  shortLines: [],
  hasPublishingMetadata: false,
  isPublisherArticle: false,
};

async function visitSignedIn(url, text = "A private note.") {
  advanceClock(1000);
  expect(
    await visitPage(url, text, { account, fingerprint: { sections: [], teaserShare: 0 } }),
  ).toEqual({ reason: "signed-in" });
}

beforeEach(() => resetBrowser());

test("at the memory limit the largest host loses its oldest pages, and that is marked", async () => {
  await visitSignedIn("https://quiet.test/1");
  for (let index = 0; index < 24; index++)
    await visitSignedIn(`https://busy.test/${index}`, randomBytes(210_000).toString("base64"));
  const pages = await readPendingPages();
  expect(JSON.stringify(state.session).length).toBeLessThan(6_100_000);
  expect([pages[0].url, pages.at(-1).url]).toEqual([
    "https://quiet.test/1",
    "https://busy.test/23",
  ]);
  expect(pages[1]).toMatchObject({ followsEviction: true });
  expect(pages[1].url).not.toBe("https://busy.test/0");
});

test("forgetting a time or a site drops its waiting pages", async () => {
  for (const url of ["https://a.test/1", "https://b.test/1", "https://b.test/2"])
    await visitSignedIn(url);
  await sendMessage("forget", { from: Date.now(), until: Date.now() + 1 });
  await sendMessage("forget", { pageIds: [], sites: ["a.test"] });
  expect(await readPendingPages()).toMatchObject([{ url: "https://b.test/1" }]);
});
