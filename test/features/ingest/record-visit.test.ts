import { beforeEach, describe, expect, test } from "vitest";
import { runWriteTransaction } from "../../../src/storage/db/database.ts";
import { addRules } from "../../../src/storage/db/rules.ts";
import { alwaysKeep } from "../../../src/storage/documents/update-page.ts";
import { deleteAndPurge, dump, erase, prose, searchUrls, visit } from "../../storage/history.ts";

const URL = "https://a.test/p";

beforeEach(erase);

test("sending a visit twice records it once", async () => {
  await visit(URL, prose("otter"), { time: 5 });
  const once = await dump();
  await visit(URL, prose("otter"), { time: 5 });
  expect(await dump()).toEqual(once);
});

test("a rule stores nothing at all", async () => {
  await runWriteTransaction((tx) => addRules(tx, [{ kind: "site", pattern: "a.test" }]));
  const before = await dump();
  expect(await visit(URL, prose("otter"))).toEqual({ reason: "rule", pattern: "a.test" });
  expect(await dump()).toEqual(before);
});

test("forgetting leaves no trace, and an open tab does not bring the page back", async () => {
  await visit("https://b.test/", prose("heron"));
  const before = await dump();
  const { pageId } = await visit(URL, `${prose("otter")} ${prose("heron")}`, { time: 5 });
  await runWriteTransaction((tx) => deleteAndPurge(tx, [pageId]));
  expect(await visit(URL, prose("otter", 12), { time: 5, isUpdate: true })).toEqual({
    reason: "forgotten",
  });
  expect({ ...(await dump()), derived: [] }).toEqual({ ...before, derived: [] });
});

describe("a revisit", () => {
  beforeEach(() => visit(URL, prose("otter"), { time: 1 }));

  test("with edits keeps the newest text", async () => {
    await visit(URL, `${prose("otter", 6)}\n\n${prose("heron", 3)}`);
    expect(await searchUrls("heronbob")).toEqual([URL]);
    expect(await searchUrls("otterkob")).toEqual([]);
  });

  test.each([prose("otter", 3), "Loading, please wait"])(
    "with less keeps the saved text",
    async (text) => {
      await visit(URL, text);
      expect(await searchUrls("otterkob")).toEqual([URL]);
    },
  );

  test("with other content is ignored, keeps its visits, and comes back whole", async () => {
    const { pageId } = await visit(URL, prose("heron"));
    const { pages, parts } = await dump();
    expect(pages[0].changing).toMatchObject({ fresh: 8, total: 8, unit: "passage" });
    expect([pages[0].visits.length, parts.length]).toEqual([2, 0]);

    await runWriteTransaction((tx) => alwaysKeep(tx, pageId));
    expect(await searchUrls("otterbob heronbob")).toEqual([URL]);
    await visit(URL, prose("eel"));
    expect(await searchUrls("otterbob eelbob")).toEqual([URL]);
  });

  test("that saw only a first part neither replaces the text nor counts as a change", async () => {
    await visit(URL, prose("menu"), { isCut: true });
    await visit(URL, `${prose("otter", 4)}\n\n${prose("menu", 4)}`, { isCut: true });
    expect(await searchUrls("otterkob -menubob")).toEqual([URL]);
  });

  test("that sees the whole of a page known only in part is no change either", async () => {
    await visit(`${URL}2`, prose("menu"), { isCut: true });
    await visit(`${URL}2`, prose("heron"));
    expect(await searchUrls("heronbob")).toEqual([`${URL}2`]);
  });

  test("leaves the ignore list when the saved text shows again", async () => {
    await visit(URL, prose("paywall"));
    await visit(URL, prose("otter"));
    expect(await searchUrls("otterbob")).toEqual([URL]);
  });

  test("within the first visit is no change, and loses nothing that was read", async () => {
    await visit(URL, prose("heron"), { time: 1, isUpdate: true });
    await visit(URL, "Your session has timed out.", { time: 1, isUpdate: true });
    expect(await searchUrls("heronbob otterbob")).toEqual([URL]);
    expect((await dump()).pages[0].visits).toHaveLength(1);
  });
});

test("bare fragments are one page until they show different text", async () => {
  await visit(`${URL}#otter`, prose("otter"));
  await visit(`${URL}#stale`, prose("otter"));
  await visit(`${URL}#heron`, prose("heron"));
  await visit(URL, prose("index"));
  await visit(`${URL}#otter`, prose("otter"));
  expect(await searchUrls("otterbob")).toEqual([`${URL}#otter`]);
  expect(await searchUrls("heronbob")).toEqual([`${URL}#heron`]);
  expect((await dump()).pages.map(({ visits }) => visits.length)).toEqual([3, 1, 1]);
});

test("a fragment that names an element is an anchor, whatever it looks like", async () => {
  await visit(`${URL}#TCP/IP`, prose("otter"), { fragmentIsAnchor: true });
  expect(await searchUrls("")).toEqual([URL]);
});
