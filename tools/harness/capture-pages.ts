// Saved pages as the product reads them. Those with nothing to read, or that seem private, are left out.

import { join } from "node:path";
import type { Capture } from "../../src/core/document/capture-schema.ts";
import { classifySensitivity } from "../../src/core/privacy/screen/classify-private.ts";
import type { TimedCapture } from "./capture.inject.ts";
import { bundle, PageHarness } from "./page-harness.ts";

type Rows<Row> = AsyncIterable<Row> | Iterable<Row>;

export async function* capturePages<Row extends { url: string; html: string }>(
  rows: Rows<Row>,
): AsyncGenerator<[Row, Capture]> {
  const code = await bundle(join(import.meta.dirname, "capture.inject.ts"));
  const harness = await PageHarness.start();
  try {
    for await (const row of rows) {
      await harness.load(row.url, row.html);
      const { capture } = await harness.run<TimedCapture>(code);
      if ("url" in capture && !classifySensitivity(capture)) yield [row, capture];
    }
  } finally {
    await harness.close();
  }
}
