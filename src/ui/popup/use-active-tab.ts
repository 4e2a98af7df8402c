import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import type { TabReport } from "../../features/ingest/tab-messages.ts";
import { sendToTab } from "../../features/ingest/tab-messages.ts";

export interface ActiveTab {
  id: number;
  url: string;
  report: TabReport | undefined;
}

const POLL_INTERVAL_MS = 700;

/** The tab under the popup. It is asked again and again, as it may still be loading. */
export function useActiveTab(): ActiveTab | undefined {
  const [active, setActive] = useState<ActiveTab>();
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
      const report = tab?.id === undefined ? undefined : await sendToTab(tab.id);
      setActive({ id: tab?.id ?? -1, url: tab?.url ?? "", report });
    };
    ask();
    const timer = setInterval(ask, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
  return active;
}
