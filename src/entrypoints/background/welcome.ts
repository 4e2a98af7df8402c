import browser from "webextension-polyfill";
import { write } from "../../features/maintenance/write.ts";
import { readSettings, writeSettings } from "../../storage/db/settings.ts";

/** The browser also calls it an installation whenever an unpacked extension is loaded. */
export async function openWelcomeOnFirstRun(): Promise<void> {
  const isFirstRun = await write(async (tx) => {
    if ((await readSettings(tx)).installedAt !== 0) return false;
    await writeSettings(tx, { installedAt: Date.now() });
    return true;
  });
  if (isFirstRun) await browser.tabs.create({ url: "explorer.html#view=welcome" });
}
