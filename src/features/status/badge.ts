import browser from "webextension-polyfill";
import { FOREVER, isPaused } from "../../core/privacy/capture-policy.ts";
import { HEALTH_MESSAGES, readHealthError } from "../../platform/browser/health.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { readSettings } from "../../storage/db/settings.ts";
import { isPurgeScheduled, readTombstones } from "../../storage/db/tombstones.ts";
import { readPendingPages } from "./pending-page-index.ts";

interface Badge {
  text: string;
  title: string;
  color: string;
}

const [RED, GREY] = ["#b3261e", "#5b6478"];
const DEFAULT_BADGE: Badge = { text: "", title: "Wordtide", color: GREY };

export async function updateBadge(): Promise<void> {
  const [healthError, pendingPages] = await Promise.all([readHealthError(), readPendingPages()]);
  const { text, title, color } = healthError
    ? { text: "!", title: HEALTH_MESSAGES[healthError.kind].headline, color: RED }
    : await runReadTransaction((tx) => readBadge(tx, pendingPages.length > 0));
  await Promise.all([
    browser.action.setBadgeText({ text }),
    browser.action.setBadgeBackgroundColor({ color }),
    browser.action.setTitle({ title }),
  ]);
}

async function readBadge(tx: Transaction, hasPendingPages: boolean): Promise<Badge> {
  const [settings, tombstones] = await Promise.all([readSettings(tx), readTombstones(tx)]);
  if (isPaused(settings)) {
    const end = new Date(settings.pausedUntil).toLocaleTimeString([], { timeStyle: "short" });
    const until = settings.pausedUntil === FOREVER ? "" : ` until ${end}`;
    return { ...DEFAULT_BADGE, text: "off", title: `Wordtide is paused${until}` };
  }
  // Pages that are hidden must not be missed for long.
  const isAsking = tombstones.some(
    (tombstone) => !isPurgeScheduled(tombstone) && tombstone.question !== "removed",
  );
  if (isAsking)
    return { ...DEFAULT_BADGE, text: "?", title: "Wordtide has a question about old pages" };
  return hasPendingPages
    ? {
        ...DEFAULT_BADGE,
        text: "•",
        title: "Wordtide: signed-in pages are waiting for your answer",
      }
    : DEFAULT_BADGE;
}
