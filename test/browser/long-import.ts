// An import of many batches, which is interrupted. Both browsers run this.

import { expect, test } from "vitest";
import { seedBrowserHistory } from "../../tools/browser/seed-browser-history.ts";
import { click, openExplorer } from "./explorer-tasks.ts";
import {
  checkIndex,
  clickByLabel,
  INDEX_OK_MESSAGE,
  readNotices,
  readTexts,
  useBrowser,
} from "./fixture.ts";
import { daysAgo } from "./seed-visits.ts";

const createVisit = (url, title, days) => ({ url, title, visitTime: Math.round(daysAgo(days)) });
const getSite = (site, count) =>
  Array.from({ length: count }, (_, at) =>
    createVisit(`https://${site}/${at}`, `Lapwing note ${at}`, 1 + (60 * at) / count),
  );

export function testLongImport(family) {
  const user = useBrowser(family);

  test("an interrupted import goes on where it stopped, without what was unticked or forgotten", async () => {
    await seedBrowserHistory(user.driver, [
      ...getSite("moor.test", 600),
      ...getSite("unticked.test", 50),
      createVisit("https://old.zeugma.test/b", "Zeugma", 55),
      createVisit("https://zeugma.test/b", "Zeugma", 56),
      ...["kept", "zeugma"].flatMap((name) => [
        createVisit(`https://${name}.test/a`, name, 1),
        createVisit(`https://${name}.test/a?utm_source=letter`, name, 50),
      ]),
    ]);
    let page = await user.driver.open("explorer.html#view=import");
    await click(page, 'input[value="unticked.test"]');
    // The tab is closed while its third batch is on the way.
    await page.evaluate(() => {
      const { sendMessage } = chrome.runtime;
      let batches = 0;
      chrome.runtime.sendMessage = (message, ...rest) => {
        if (message.name !== "importPages" || ++batches < 3) return sendMessage(message, ...rest);
        document.title = "held";
        return new Promise(() => undefined);
      };
    });
    await click(page, "button", "Import 604 pages");
    await expect.poll(() => page.title()).toBe("held");
    await page.close();
    const before = await user.count("site:moor.test");
    expect(before).toBeGreaterThan(0);
    expect(before).toBeLessThan(600);

    page = await openExplorer(user, "q=site:zeugma.test");
    await clickByLabel(page, "Forget these…");
    await clickByLabel(page, "Forget 1 page");
    page = await openExplorer(user, "view=import");
    await click(page, "button", `Import ${600 - before} pages`);
    await expect
      .poll(() => readTexts(page, ".jobs [role=status]"), { timeout: 60_000 })
      .toEqual([`Imported ${600 - before} pages from your history.`]);
    expect(await readNotices(page)).not.toContain("Importing");

    expect(await user.count("site:moor.test")).toBe(600);
    expect(await user.ask("site:kept.test", (list) => readTexts(list, ".facts"))).toEqual([
      expect.stringContaining("read 2 times"),
    ]);
    expect(await user.stored()).not.toMatch(/unticked\.test|zeugma/);
    expect(await checkIndex(await user.driver.open("explorer.html#view=settings"))).toBe(
      INDEX_OK_MESSAGE,
    );
  });
}
