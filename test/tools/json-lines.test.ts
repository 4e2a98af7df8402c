import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readJsonLines } from "../../tools/json-lines.ts";

test("only a line feed ends a row, wherever the chunks end", async () => {
  const rows = [{ text: "one\u2028two\u2029three" }, { text: "café" }];
  const bytes = Buffer.from(rows.map((row) => JSON.stringify(row)).join("\n\n"));
  const input = Readable.from(Array.from(bytes, (byte) => Buffer.of(byte)));
  expect(await Array.fromAsync(readJsonLines(input))).toEqual(rows);
});
