// Backing up and restoring, as a user does it.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { waitUntil } from "../../tools/browser/extension-driver.ts";
import { clickByLabel, readTexts, watchDownloads } from "./fixture.ts";

export const readTransferResult = async (page) =>
  (await readTexts(page, ".transfer p[role]")).join("");

/** Chromium only. */
export async function backUp(user) {
  const settings = await user.driver.open("explorer.html#view=settings");
  const downloads = await watchDownloads(settings);
  await clickByLabel(settings, "Back up");
  await expect
    .poll(() => readTransferResult(settings))
    .toMatch(/^Saved wordtide-backup-[\d-]{10}.jsonl.gz /);
  await settings.close();
  return readFileSync(downloads()[0]);
}

/** `preparePage` runs in the page first. */
export async function startRestore(user, bytes, preparePage = () => undefined) {
  const settings = await user.driver.open("explorer.html#view=settings");
  await settings.evaluate(preparePage);
  await settings.$eval(
    "input[type=file]",
    (input, base64) => {
      const choice = new DataTransfer();
      choice.items.add(new File([Uint8Array.fromBase64(base64)], "backup"));
      input.files = choice.files;
      input.dispatchEvent(new Event("change"));
    },
    Buffer.from(bytes).toString("base64"),
  );
  return settings;
}

export async function restore(user, bytes) {
  const settings = await startRestore(user, bytes);
  return waitUntil("the restore", () => readTransferResult(settings)).finally(() =>
    settings.close(),
  );
}

/** Without the header, which has the date. */
export const parseBackup = (file) =>
  gunzipSync(file)
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
