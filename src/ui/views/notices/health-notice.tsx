import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { sendMessage } from "../../../features/messages/send.ts";
import {
  HEALTH_MESSAGES,
  type HealthError,
  onHealthChange,
  readHealthError,
  SITE_ACCESS,
} from "../../../platform/browser/health.ts";
import { reconnect } from "../../../storage/db/database.ts";
import { ActionButton } from "../../components/action-button.tsx";

/** The worker's write clears the health error, and has every view read again. */
function retryWrite(): Promise<unknown> {
  reconnect();
  return sendMessage("runMaintenance", null);
}

const REMEDIES: Partial<
  Record<HealthError["kind"], [label: string, work: () => Promise<unknown>]>
> = {
  "disk-full": ["Back up…", () => browser.runtime.openOptionsPage()],
  index: ["Repair", () => sendMessage("repair", null)],
  connection: ["Try again", retryWrite],
  access: ["Allow", () => browser.permissions.request(SITE_ACCESS)],
};

export function HealthNotice(): VNode | null {
  const [healthError, setHealthError] = useState<HealthError>();
  useEffect(() => {
    const update = (): Promise<void> => readHealthError().then(setHealthError);
    onHealthChange(update);
    update();
  }, []);
  if (!healthError) return null;
  const { headline, remedy } = HEALTH_MESSAGES[healthError.kind];
  const [label, callback] = REMEDIES[healthError.kind] ?? [];
  return (
    <div class="notice fault" role="alert" title={healthError.cause}>
      <p>
        <strong>{headline}.</strong> {remedy}
      </p>
      {callback && <ActionButton work={callback}>{label}</ActionButton>}
    </div>
  );
}
