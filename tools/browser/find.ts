// Finds an installed browser, or installs one.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from "@puppeteer/browsers";
import { CACHE } from "../paths.ts";

export type Family = "chromium" | "firefox";

export interface Executable {
  family: Family;
  path: string;
}

const {
  PATH = "",
  PROGRAMFILES,
  "PROGRAMFILES(X86)": PROGRAMFILES_X86,
  LOCALAPPDATA,
} = process.env;
const getWindowsPaths = (path: string): string[] =>
  [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((directory) =>
    directory ? join(directory, path) : [],
  );
const getMacPath = (name: string, binary = name): string =>
  `/Applications/${name}.app/Contents/MacOS/${binary}`;

const CANDIDATES: Record<Family, string[]> = {
  chromium: [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "microsoft-edge",
    ...["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => getMacPath(name)),
    ...getWindowsPaths("Google/Chrome/Application/chrome.exe"),
    ...getWindowsPaths("Microsoft/Edge/Application/msedge.exe"),
  ],
  firefox: [
    "firefox",
    "firefox-esr",
    getMacPath("Firefox", "firefox"),
    ...getWindowsPaths("Mozilla Firefox/firefox.exe"),
  ],
};

const SOURCES = {
  chromium: { debian: "chromium", download: Browser.CHROME, site: "https://www.google.com/chrome" },
  firefox: {
    debian: "firefox-esr",
    download: Browser.FIREFOX,
    site: "https://www.mozilla.org/firefox",
  },
};

const DOWNLOADS = join(CACHE, "browsers");

function findCommand(command: string): string | undefined {
  if (/[\\/]/.test(command)) return existsSync(command) ? command : undefined;
  return PATH.split(delimiter)
    .map((directory) => join(directory, command))
    .find(existsSync);
}

async function findInstalled(family: Family): Promise<Executable | undefined> {
  const downloads = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  const path =
    CANDIDATES[family].map(findCommand).find(Boolean) ??
    downloads.find(({ browser }) => browser === SOURCES[family].download)?.executablePath;
  return path ? { family, path } : undefined;
}

export async function ensureBrowser(family: Family): Promise<Executable> {
  const found = await findInstalled(family);
  if (found) return found;
  const { debian, download, site } = SOURCES[family];
  console.log(`No ${family} browser found. Installing one…`);
  try {
    if (process.getuid?.() === 0 && findCommand("apt-get")) installFromDebian(debian);
    else await downloadBrowser(download);
  } catch (error) {
    console.error(String(error));
  }
  const installed = await findInstalled(family);
  if (installed) return installed;
  throw new Error(
    `No browser could be installed. Run “sudo apt-get install ${debian}”, or get one from ${site}, and try again.`,
  );
}

function installFromDebian(name: string): void {
  const options = {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  } as const;
  execFileSync("apt-get", ["update", "-qq"], options);
  execFileSync("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", name], options);
}

async function downloadBrowser(browser: Browser): Promise<void> {
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error("There is no browser download for this system.");
  await install({
    browser,
    buildId: await resolveBuildId(browser, platform, "stable"),
    cacheDir: DOWNLOADS,
  });
}

/** That of `BROWSER`, and Chromium if there is none. */
export function getRequestedBrowser(): Executable["family"] {
  return /firefox/i.test(basename(process.env.BROWSER ?? "")) ? "firefox" : "chromium";
}

/** The one that `BROWSER` names, or else any. */
export async function chooseBrowser(): Promise<Executable> {
  const requested = process.env.BROWSER;
  if (!requested) {
    return (
      (await findInstalled("chromium")) ??
      (await findInstalled("firefox")) ??
      ensureBrowser("chromium")
    );
  }
  const family = getRequestedBrowser();
  const namesakes = CANDIDATES[family].filter((name) =>
    basename(name).toLowerCase().includes(requested.toLowerCase()),
  );
  const path = [requested, ...namesakes].map(findCommand).find(Boolean);
  if (path) return { family, path };
  if (/^(firefox|chromium|chrome)$/i.test(requested)) return ensureBrowser(family);
  throw new Error(
    `BROWSER is “${requested}”, which was not found. Set it to chrome, chromium, edge, firefox or a path.`,
  );
}

export function hasDisplay(): boolean {
  return (
    process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}
