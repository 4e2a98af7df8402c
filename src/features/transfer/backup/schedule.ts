import { DAY_MS } from "../../../core/time/days.ts";
import type { Settings } from "../../../storage/db/settings.ts";

const REMINDER_DAYS = 30;

export function isAutomaticBackupDue({ backsUpWeekly, backedUpAt }: Settings): boolean {
  return backsUpWeekly && Date.now() - backedUpAt >= 7 * DAY_MS;
}

export function isReminderDue({ installedAt, backedUpAt, remindedAt }: Settings): boolean {
  const last = Math.max(installedAt, backedUpAt, remindedAt);
  return last > 0 && Date.now() - last >= REMINDER_DAYS * DAY_MS;
}
