// What keeps Wordtide from working. It is noted outside the database, which may be the trouble.

import browser from "webextension-polyfill";
import { getErrorMessage } from "../../core/text/error-message.ts";

export interface HealthError {
  kind: "disk-full" | "newer" | "index" | "connection" | "access";
  cause: string;
}

export const SITE_ACCESS = { origins: ["http://*/*", "https://*/*"] };

export const HEALTH_MESSAGES: Record<HealthError["kind"], { headline: string; remedy: string }> = {
  "disk-full": {
    headline: "The disk is full, so pages are not being saved",
    remedy: "Free some space. What is saved is safe, and a backup to another disk works.",
  },
  newer: {
    headline: "Your pages were saved by a newer Wordtide",
    remedy: "Update Wordtide to use them. Nothing has been erased.",
  },
  index: {
    headline: "The word index is damaged",
    remedy: "A repair makes it again from your pages, and loses nothing.",
  },
  connection: {
    headline: "Wordtide lost its connection to the database",
    remedy: "Try again. If that fails, restart the browser; your pages stay.",
  },
  access: {
    headline: "Wordtide may not read every site, so pages are being missed",
    remedy: "Allow it on all sites. To save only some, use its own settings.",
  },
};

const ERROR_PATTERNS: [RegExp, HealthError["kind"]][] = [
  [/QuotaExceeded|NO_SPACE|NO_DEVICE_SPACE/, "disk-full"],
  [/NewerData/, "newer"],
  [/CorruptIndexError/, "index"],
  [/DatabaseClosed|InvalidState|UnknownError|OpenFailed/, "connection"],
];

export function toHealthError(error: unknown): HealthError | undefined {
  const { name, inner } = error as { name?: string; inner?: Error };
  const cause = getErrorMessage(error);
  const [, kind] =
    ERROR_PATTERNS.find(([sign]) => sign.test(`${name} ${inner?.name} ${cause}`)) ?? [];
  return kind && { kind, cause };
}

export async function readHealthError(): Promise<HealthError | undefined> {
  const [{ healthError }, hasAccess] = await Promise.all([
    browser.storage.session.get("healthError"),
    browser.permissions.contains(SITE_ACCESS),
  ]);
  return (
    (healthError as HealthError | undefined) ??
    (hasAccess ? undefined : { kind: "access", cause: "" })
  );
}

export function writeHealthError(healthError: HealthError | undefined): Promise<void> {
  return healthError
    ? browser.storage.session.set({ healthError })
    : browser.storage.session.remove("healthError");
}

/** Calls back when `readHealthError` may give another answer. */
export function onHealthChange(listener: () => void): void {
  browser.storage.session.onChanged.addListener(
    (changes) => "healthError" in changes && listener(),
  );
  browser.permissions.onAdded.addListener(listener);
  browser.permissions.onRemoved.addListener(listener);
}
