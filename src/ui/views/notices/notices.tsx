// What the user should know whichever view is open.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { sendMessage } from "../../../features/messages/send.ts";
import { isReminderDue } from "../../../features/transfer/backup/schedule.ts";
import { IS_FIREFOX } from "../../../platform/browser/family.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import { readTombstones } from "../../../storage/db/tombstones.ts";
import { countPages } from "../../../storage/index/reader.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { RestoreNotice } from "../backup/restore-notice.tsx";
import { ConfirmationNotices, UndoNotices } from "./deletion-notices.tsx";
import { HealthNotice } from "./health-notice.tsx";
import "./notices.css";

/** `children` are further notices. */
export function Notices({ children }: { children: ComponentChildren }): VNode {
  const { value: [tombstones, isBackupOld] = [[], false] } = useLiveQuery(async (tx) => {
    const [allTombstones, settings] = await Promise.all([readTombstones(tx), readSettings(tx)]);
    return [allTombstones, isReminderDue(settings) && (await countPages(tx)) > 0] as const;
  });
  useEffect(() => {
    // A failure shows as a health error.
    if (IS_FIREFOX) sendMessage("scanHistory", null).catch(() => undefined);
  }, []);
  return (
    <section class="notices" aria-label="Notices">
      <HealthNotice />
      <ConfirmationNotices veils={tombstones} />
      <RestoreNotice />
      {children}
      {isBackupOld && (
        <div class="notice reminder">
          <p class="quiet">No backup for over a month. Uninstalling would erase everything.</p>
          <div class="row">
            <ActionButton work={() => browser.runtime.openOptionsPage()}>Back up…</ActionButton>
            <ActionButton work={() => sendMessage("changeSettings", { remindedAt: Date.now() })}>
              Later
            </ActionButton>
          </div>
        </div>
      )}
      <UndoNotices veils={tombstones} />
    </section>
  );
}
