import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll } from "vitest";
import { createArchives, getArchiveName } from "../../tools/package/archives.ts";

/** The zip for a browser's store, unpacked outside the checkout. */
export function useUnzipped(family) {
  const folder = mkdtempSync(join(tmpdir(), "wordtide-"));
  const archive = createArchives().get(getArchiveName(family === "firefox" ? "firefox" : "chrome"));
  for (const [path, bytes] of Object.entries(unzipSync(archive))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
