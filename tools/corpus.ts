// Streams the corpus: packs of brotli-compressed JSON Lines, kept outside the project.

import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createBrotliDecompress } from "node:zlib";
import type { MockResponse } from "./browser/proxy.ts";
import { readJsonLines } from "./json-lines.ts";

export type Split = "train" | "check";

export interface SavedPage {
  id: string;
  split: Split;
  url: string;
  html: string;
}

export async function* readPack<Row extends { split?: Split }>(
  directory: string,
  pack: string,
  split?: Split,
): AsyncGenerator<Row> {
  const isShard = (file: string): boolean =>
    new RegExp(`^${pack}(-\\d+)?\\.jsonl\\.br$`).test(file);
  const shards = existsSync(directory) ? readdirSync(directory).filter(isShard).sort() : [];
  if (shards.length === 0)
    throw new Error(`${directory} has no ${pack}.jsonl.br or ${pack}-0.jsonl.br.`);
  for (const shard of shards) {
    const input = createReadStream(join(directory, shard)).pipe(createBrotliDecompress());
    for await (const row of readJsonLines<Row>(input)) if (!split || row.split === split) yield row;
  }
}

/** Saved pages still have inline handlers and refreshes, which must not run. */
export function toMockResponse(html: string): MockResponse {
  return {
    body: html.replace(/<meta[^>]+http-equiv=["']?refresh[^>]*>/gi, ""),
    headers: { "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'" },
  };
}

/** The records that a benchmark scores. `SPLIT=train` is for tuning. */
export const SPLIT = process.env.SPLIT === "train" ? "train" : "check";
