import { beforeEach, expect, test } from "vitest";
import { readVisitHistogram } from "../../../src/features/aggregations/date-histogram.ts";
import { getListedPages, readFacet } from "../../../src/features/aggregations/facets.ts";
import { softDelete, undoDeletion } from "../../../src/features/deletion/soft-delete.ts";
import { collapseResults } from "../../../src/features/search/collapse.ts";
import { parseQuery } from "../../../src/features/search/query.ts";
import { runReadTransaction, runWriteTransaction } from "../../../src/storage/db/database.ts";
import { readTombstones } from "../../../src/storage/db/tombstones.ts";
import { erase, prose, visit } from "../../storage/history.ts";

beforeEach(erase);

const readSites = (query) =>
  runReadTransaction(async (tx) => {
    const pages = getListedPages(await readVisitHistogram(tx, parseQuery(query)));
    const { sources } = await readFacet(tx, "site", pages);
    return sources.map(({ name, pageIds }) => `${name} ${pageIds.length}`);
  });

test("a site counts its subdomains, where it has a selected page of its own", async () => {
  await visit("https://a.test/1", prose("otter"));
  await visit("https://blog.a.test/1", prose("heron"));
  await visit("https://x.blog.a.test/1", prose("stoat"));
  expect(await readSites("")).toEqual(["a.test 3", "blog.a.test 2", "x.blog.a.test 1"]);
  expect(await readSites("heron")).toEqual(["blog.a.test 1"]);
});

test("the sites follow a new page, a forgetting and its undo", async () => {
  const { pageId } = await visit("https://a.test/1", prose("otter"));
  expect(await readSites("")).toEqual(["a.test 1"]);
  await visit("https://b.test/1", prose("heron"));
  await runWriteTransaction((tx) => softDelete(tx, { pageIds: [pageId] }));
  expect(await readSites("")).toEqual(["b.test 1"]);
  await runWriteTransaction(async (tx) => undoDeletion(tx, (await readTombstones(tx))[0].id));
  expect(await readSites("")).toEqual(["a.test 1", "b.test 1"]);
});

test("rows take in their later copies, fill the room that leaves, and move no earlier row", async () => {
  const ids = [];
  for (const [at, stem] of ["otter", "heron", "heron", "otter", "stoat", "heron", "vole"].entries())
    ids.push((await visit(`https://a.test/${at}`, prose(stem))).pageId);
  const { pages, ids: folded } = await runReadTransaction((tx) => collapseResults(tx, ids, 1, 3));
  expect(pages.map(({ id }) => ids.indexOf(id))).toEqual([1, 3]);
  expect(folded.map((id) => ids.indexOf(id))).toEqual([0, 1, 3, 4, 6]);
});
