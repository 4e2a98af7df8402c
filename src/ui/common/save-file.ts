import browser, { type Downloads } from "webextension-polyfill";
import { IS_FIREFOX } from "../../platform/browser/family.ts";

const POLL_INTERVAL_MS = 200;
/** A download that a policy blocks never appears in the browser's list. */
const START_TIMEOUT_MS = 10_000;

/** Saves `content` to the downloads directory. Resolves with the file's name once it exists, and rejects otherwise. */
export async function saveFile(name: string, content: Blob): Promise<string> {
  const filename = name.replace(/[:<>"|?*\\/]/g, "-");
  const url = URL.createObjectURL(content);
  try {
    // Firefox lists a link's download only after its dialog is confirmed, so a cancel would go unnoticed.
    if (IS_FIREFOX) await browser.downloads.download({ url, filename });
    else Object.assign(document.createElement("a"), { href: url, download: filename }).click();
    const item = await waitForDownload(url);
    if (item?.state === "complete") return item.filename.replace(/.*[\\/]/, "");
    const reason = item?.error ?? "USER_CANCELED";
    throw new Error(
      reason === "USER_CANCELED"
        ? "the download was canceled or refused."
        : `the download failed (${reason}).`,
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Undefined if the download never began, or the browser has dropped it from its list. */
async function waitForDownload(url: string): Promise<Downloads.DownloadItem | undefined> {
  const deadline = performance.now() + START_TIMEOUT_MS;
  for (;;) {
    const [item] = await browser.downloads.search({ url });
    if (item ? item.state !== "in_progress" : performance.now() > deadline) return item;
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}
