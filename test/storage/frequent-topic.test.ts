import { expect, test } from "vitest";
import { readCommonWords } from "../../src/features/aggregations/common-words.ts";
import { runReadTransaction } from "../../src/storage/db/database.ts";
import { erase, getTopics, searchUrls, visit } from "./history.ts";

const PAGES = 300;
const OTHERS = [
  "chess",
  "otter",
  "tram",
  "violin",
  "glacier",
  "orchid",
  "telescope",
  "kayak",
  "pottery",
];

test.each([30, 90])(
  "a subject on %i in 100 pages leads the cloud with all of them",
  async (percent) => {
    await erase();
    const expected = [];
    for (let page = 0; page < PAGES; page++) {
      const isOnSubject = page % 10 < percent / 10;
      const subject = isOnSubject ? "sourdough" : OTHERS[page % OTHERS.length];
      const url = `https://site${page % 7}.test/${page}`;
      await visit(url, `The ${subject} is the ${subject}.`, { title: subject });
      if (isOnSubject) expected.push(url);
    }
    expect(await runReadTransaction(readCommonWords)).toContainEqual(
      expect.objectContaining({ spelling: "sourdough", isInterest: true }),
    );
    expect((await getTopics())[0]).toBe("sourdough");
    expect((await searchUrls("topic:sourdough")).sort()).toEqual(expected.sort());
  },
);
