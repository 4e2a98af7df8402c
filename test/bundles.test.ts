// Reads the build, which `npm test` makes first.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const scripts = readdirSync("dist", { recursive: true }).filter((path) => path.endsWith(".js"));
const readBundle = (path) => readFileSync(`dist/${path}`, "utf8");

test.each(["aardvark", "demgegenüber", ".consultative"])(
  "only the worker holds language data such as %s",
  (sample) => {
    expect(scripts.filter((path) => readBundle(path).includes(sample))).toEqual(["background.js"]);
  },
);

test("the worker, with all its language data, stays small", () => {
  expect(gzipSync(readBundle("background.js")).length).toBeLessThan(440_000);
});
