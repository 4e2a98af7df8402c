import type { Readable } from "node:stream";
import split from "split2";

/** Node's readline would also break at U+2028 and U+2029, which JSON leaves in its strings. */
export function readJsonLines<Row>(input: Readable): AsyncIterable<Row> {
  return input.compose(split((line) => (line ? JSON.parse(line) : undefined)));
}
