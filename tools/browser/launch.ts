// Starts a browser with the built extension. Tests, demos and `npm start` all come through here.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  launch as spawnBrowser,
  WEBDRIVER_BIDI_WEBSOCKET_ENDPOINT_REGEX,
} from "@puppeteer/browsers";
import puppeteer, { type Browser } from "puppeteer-core";
import { DIST } from "../paths.ts";
import type { Executable } from "./find.ts";
import type { LoopbackProxy } from "./proxy.ts";

interface LaunchOptions {
  executable: Executable;
  profile: string;
  headless: boolean;
  /** Takes all traffic. Only a person's own browsing goes without. */
  proxy: LoopbackProxy | undefined;
}

export interface Launched {
  browser: Browser;
  /** Installs the extension in a directory, by default the built one, and gives the origin of its pages. */
  install(directory?: string): Promise<string>;
  /** Settles when the browser has ended, whoever ended it. */
  ended: Promise<unknown>;
}

/** Firefox would draw a new origin at each start, and so a new database. */
const FIREFOX_ORIGIN_ID = "6f0c7d52-3b1e-4c8a-9d47-5a2e8b91c3f4";

export function launch(options: LaunchOptions): Promise<Launched> {
  mkdirSync(options.profile, { recursive: true });
  return options.executable.family === "firefox" ? launchFirefox(options) : launchChromium(options);
}

/** A kept profile would go on running the worker of an earlier build. */
function dropStaleWorker(profile: string): void {
  const stamp = join(profile, "wordtide-build");
  const build = createHash("sha256")
    .update(readFileSync(join(DIST, "background.js")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === build) return;
  rmSync(join(profile, "Default", "Service Worker"), { recursive: true, force: true });
  writeFileSync(stamp, build);
}

async function launchChromium({
  executable,
  profile,
  headless,
  proxy,
}: LaunchOptions): Promise<Launched> {
  dropStaleWorker(profile);
  const args = [
    `--user-data-dir=${profile}`,
    "--no-first-run",
    "--no-default-browser-check",
    "--enable-unsafe-extension-debugging",
  ];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  if (headless)
    args.push("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--window-size=1280,900");
  if (proxy) {
    args.push(
      `--proxy-server=127.0.0.1:${proxy.port}`,
      "--proxy-bypass-list=<-loopback>",
      `--ignore-certificate-errors-spki-list=${proxy.keyHash}`,
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
      "--password-store=basic",
      "--use-mock-keychain",
    );
  }
  const browser = await puppeteer.launch({
    executablePath: executable.path,
    args,
    // Puppeteer's own flags switch off protections that a person's browser should have.
    ignoreDefaultArgs: true,
    pipe: true,
    defaultViewport: null,
    // A worker that is being inspected never sleeps.
    targetFilter: (target) => target.type() !== "service_worker",
  });
  return {
    browser,
    install: (directory = DIST) =>
      browser.installExtension(directory).then(({ id }) => `chrome-extension://${id}`),
    ended: new Promise((resolve) => browser.process()?.once("exit", resolve)),
  };
}

async function launchFirefox({
  executable,
  profile,
  headless,
  proxy,
}: LaunchOptions): Promise<Launched> {
  const manifest = JSON.parse(readFileSync(join(DIST, "manifest.json"), "utf8"));
  const preferences = {
    "extensions.webextensions.uuids": JSON.stringify({
      [manifest.browser_specific_settings.gecko.id]: FIREFOX_ORIGIN_ID,
    }),
    // An unsigned extension is uninstalled at every exit.
    "extensions.webextensions.keepStorageOnUninstall": true,
    "extensions.webextensions.keepUuidOnUninstall": true,
    "browser.shell.checkDefaultBrowser": false,
    "browser.aboutwelcome.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    // The settings for automation weaken security, so a person's browser does without.
    "remote.prefs.recommended": proxy !== undefined,
    ...(proxy && getFirefoxProxyPreferences(proxy)),
    ...(proxy && { "browser.download.folderList": 2, "browser.download.dir": profile }),
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));

  const args = ["--profile", profile, "--no-remote", "--remote-debugging-port=0"];
  if (headless) args.push("--headless");
  if (proxy) args.push("--remote-allow-system-access");
  const firefox = spawnBrowser({
    executablePath: executable.path,
    args,
    env: process.env,
  });
  const endpoint = await firefox.waitForLineOutput(WEBDRIVER_BIDI_WEBSOCKET_ENDPOINT_REGEX, 60_000);
  const browser = await puppeteer.connect({
    browserWSEndpoint: `${endpoint}/session`,
    protocol: "webDriverBiDi",
    acceptInsecureCerts: proxy !== undefined,
    defaultViewport: null,
  });
  return {
    browser,
    install: (directory = DIST) =>
      browser.installExtension(directory).then(() => `moz-extension://${FIREFOX_ORIGIN_ID}`),
    ended: firefox.hasClosed(),
  };
}

function getFirefoxProxyPreferences({ port }: LoopbackProxy): Record<string, unknown> {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_hijacking_localhost": true,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.security.https_first": false,
  };
}
