// Replays private and public pages through the built extension, with default settings.

import { join } from "node:path";
import { detectSignIn } from "../../../src/core/privacy/sign-in/detect.ts";
import { ExtensionDriver } from "../../browser/extension-driver.ts";
import { ensureBrowser } from "../../browser/find.ts";
import { readPack, type SavedPage, SPLIT, toMockResponse } from "../../corpus.ts";
import type { TimedCapture } from "../../harness/capture.inject.ts";
import { bundle, PageHarness } from "../../harness/page-harness.ts";
import type { PageRow } from "../reading/rows.ts";
import { type Figures, printFigures, printTable } from "../table.ts";

interface ScreenRow extends SavedPage {
  label: "private" | "public";
  signedIn: boolean;
  cookies: { name: string; httpOnly: boolean; session: boolean }[];
  headers: Record<string, string>;
}

/** These describe the original transfer, not the saved markup. */
const TRANSFER_HEADER =
  /^(content-(length|encoding|type)|transfer-encoding|connection|set-cookie|refresh)$/i;
const COOKIE_LIFETIME_SECONDS = 86_400;

export async function run(corpus: string): Promise<void> {
  const screens = await Array.fromAsync(readPack<ScreenRow>(corpus, "screens"));
  const privateScreens = screens.filter(({ label }) => label === "private");
  const signedOutScreens = screens.filter(({ label, signedIn }) => label === "public" && !signedIn);
  const saved = await withExtension((driver) => replayScreens(driver, screens));
  // In reverse order a print view comes before any page that shows a sign-out control.
  const savedInReverse = await withExtension((driver) =>
    replayScreens(driver, screens.toReversed()),
  );
  const figures = {
    privateScreens: privateScreens.length,
    privateSaved: countAndList("Saved", privateScreens, (row) => saved.has(row)),
    privateSavedInReverse: countAndList("Saved in reverse", privateScreens, (row) =>
      savedInReverse.has(row),
    ),
    signedOutScreens: signedOutScreens.length,
    signedOutSkipped: countAndList("Skipped", signedOutScreens, (row) => !saved.has(row)),
    ...(await withExtension((driver) => replayPages(driver, corpus))),
    ...(await measureWithSessionCookie(corpus)),
  };
  printTable({ Wordtide: figures });
  printFigures(figures);
}

async function withExtension<Result>(
  callback: (driver: ExtensionDriver) => Promise<Result>,
): Promise<Result> {
  const driver = await ExtensionDriver.start(await ensureBrowser("chromium"));
  return callback(driver).finally(() => driver.close());
}

function countAndList(
  verb: string,
  rows: ScreenRow[],
  isError: (row: ScreenRow) => boolean,
): number {
  const errors = rows.filter(isError);
  for (const { id } of errors) console.log(`${verb}: ${id}`);
  return errors.length;
}

/** Returns the rows that were saved. */
async function replayScreens(driver: ExtensionDriver, rows: ScreenRow[]): Promise<Set<ScreenRow>> {
  const { browser } = driver.launched;
  const saved = new Set<ScreenRow>();
  for (const row of rows) {
    await browser.deleteCookie(...(await browser.cookies()));
    const domain = new URL(row.url).hostname;
    for (const { name, httpOnly, session } of row.cookies) {
      const expires = session ? undefined : Date.now() / 1000 + COOKIE_LIFETIME_SECONDS;
      await browser.setCookie({
        name,
        value: "replayed",
        domain,
        httpOnly,
        expires,
        secure: name.startsWith("__"),
      });
    }
    const headers = Object.entries(row.headers).filter(([name]) => !TRANSFER_HEADER.test(name));
    const answer = toMockResponse(row.html);
    driver.proxy.serve(row.url, {
      ...answer,
      headers: { ...Object.fromEntries(headers), ...answer.headers },
    });
    if (await isSavedOnVisit(driver, row.url)) saved.add(row);
  }
  return saved;
}

async function isSavedOnVisit(driver: ExtensionDriver, url: string): Promise<boolean> {
  // Otherwise a URL that differs only in its fragment would not be loaded.
  await driver.tab.goto("about:blank");
  return "pageId" in (await driver.visit(url));
}

async function* readGoldPages(corpus: string): AsyncGenerator<PageRow> {
  for await (const row of readPack<PageRow>(corpus, "pages", SPLIT)) if (row.text) yield row;
}

async function replayPages(driver: ExtensionDriver, corpus: string): Promise<Figures> {
  let [pageCount, skippedCount] = [0, 0];
  for await (const { url, html } of readGoldPages(corpus)) {
    driver.proxy.serve(url, toMockResponse(html));
    pageCount++;
    if (!(await isSavedOnVisit(driver, url))) skippedCount++;
    driver.proxy.serve(url, "");
  }
  return { pages: pageCount, wronglySkipped: skippedCount / pageCount };
}

/** The worst case for an anonymous reader: every site has set a session cookie. */
async function measureWithSessionCookie(corpus: string): Promise<Figures> {
  const code = await bundle(join(import.meta.dirname, "../../harness/capture.inject.ts"));
  const cookies = [{ name: "PHPSESSID", httpOnly: true }];
  const harness = await PageHarness.start();
  let [pageCount, askedCount] = [0, 0];
  try {
    for await (const { url, html } of readGoldPages(corpus)) {
      await harness.load(url, html);
      const { account } = (await harness.run<TimedCapture>(code)).capture;
      pageCount++;
      if (account && !account.isPublisherArticle && detectSignIn(account, cookies) === "signed-in")
        askedCount++;
    }
  } finally {
    await harness.close();
  }
  return { wronglyAskedWithCookie: askedCount / pageCount };
}
