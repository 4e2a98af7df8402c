import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diffBlocks, mergeRevisionText } from "../../../src/core/change/block-diff.ts";
import { computeShingles } from "../../../src/core/text/shingles.ts";

const block = (name) =>
  `The ${name} post tells of ${name}s, ${name}ing and ${name}ery in ${name}land.`;
const plain = (...blocks) => ({ text: blocks.join("\n\n"), posts: [] });

function thread(...names) {
  let start = 0;
  const posts = names.map((user) => {
    const post = { user, start, end: start + block(user).length };
    start = post.end + 2;
    return post;
  });
  return { text: names.map(block).join("\n\n"), posts };
}

test("each block is told as kept, added, removed or edited", () => {
  const edited = `${block("eel")} Truly.`;
  const diffEntries = diffBlocks(
    plain(block("otter"), block("heron"), block("eel")),
    plain(block("otter"), edited, block("vole")),
  );
  expect(diffEntries.map(({ text, fate }) => [text, fate])).toEqual([
    [block("otter"), "kept"],
    [block("heron"), "removed"],
    [edited, "edited"],
    [block("vole"), "added"],
  ]);
});

test("any two stretches of a thread that overlap or follow join in order, each post once", () => {
  const users = "ana bo cy di ed flo gus hal".split(" ");
  const place = fc.nat(users.length - 1);
  fc.assert(
    fc.property(place, place, place, place, (a, b, c, d) => {
      const [older, newer] = [
        [a, b],
        [c, d],
      ].map((ends) => users.slice(Math.min(...ends), Math.max(...ends) + 1));
      fc.pre(Math.max(c, d) >= Math.min(a, b));
      const whole = users.filter((user) => older.includes(user) || newer.includes(user));
      expect(mergeRevisionText(thread(...older), thread(...newer), Infinity)).toEqual(
        thread(...whole),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a passage that is folded away keeps its end", () => {
  const whole = `${block("otter")} ${block("heron")} ${block("eel")}`;
  const folded = `${whole.slice(0, 130)}… Read more`;
  expect(mergeRevisionText(plain(whole), plain(folded), Infinity).text).toBe(whole);
});

test("nor does unfolding pass the limit", () => {
  const whole = `${block("otter")} ${block("heron")} ${block("eel")}`;
  const folded = plain(whole.slice(0, 130));
  expect(mergeRevisionText(plain(whole), folded, 140)).toEqual(folded);
});

test("where there is no room, the older text gives way", () => {
  const newer = plain(block("otter"));
  expect(mergeRevisionText(plain(block("heron")), newer, newer.text.length + 10)).toEqual(newer);
});

test("shingles pass over case and punctuation, and find runs in unspaced text", () => {
  expect(computeShingles("One, two – THREE four!")).toEqual(computeShingles("one two three four"));
  expect(computeShingles("我们今天讨论").size).toBe(4);
});
