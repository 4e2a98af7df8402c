// Results of a probe on saved pages, kept on disk until the probe's code changes.

import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename } from "node:fs/promises";
import { join } from "node:path";
import { readJsonLines } from "../json-lines.ts";
import { CACHE } from "../paths.ts";
import { bundle, PageHarness } from "./page-harness.ts";

type Prober = <Result>(url: string, html: string) => Promise<Result>;

/** Yields what `examine` makes of each row. */
export async function* probeOnce<Row, Result>(
  name: string,
  probeFile: string,
  rows: AsyncIterable<Row>,
  examine: (row: Row, probe: Prober) => Promise<Result>,
): AsyncGenerator<Result> {
  const code = await bundle(probeFile);
  const version = createHash("sha256").update(code).digest("hex").slice(0, 12);
  const file = join(CACHE, "probes", `${name}-${version}.jsonl`);
  if (!existsSync(file)) {
    console.log(`Reading pages in Chromium, into ${file}`);
    await mkdir(join(file, ".."), { recursive: true });
    const output = await open(`${file}.part`, "w");
    const harness = await PageHarness.start();
    const probe: Prober = (url, html) => harness.load(url, html).then(() => harness.run(code));
    try {
      for await (const row of rows)
        await output.write(`${JSON.stringify(await examine(row, probe))}\n`);
    } finally {
      await Promise.all([harness.close(), output.close()]);
    }
    await rename(`${file}.part`, file);
  }
  yield* readJsonLines<Result>(createReadStream(file));
}
