import { getErrorMessage } from "../../core/text/error-message.ts";
import type { TabReport } from "../ingest/tab-messages.ts";
import type { Payload } from "../messages/protocol.ts";
import { sendMessage } from "../messages/send.ts";

const RETRY_DELAYS_MS = [200, 1000, 4000];

let queue: Promise<void> | undefined;

/** One task at a time, so that an update never overtakes the visit that it updates. */
export function enqueue(task: () => Promise<void>): void {
  // The first starts at once, as the page may be closing.
  queue = queue ? queue.then(task) : task();
}

/** The worker can stop mid-write. A visit is named by its time, so sending it again is safe. */
export async function submitWithRetries(visitCapture: Payload<"submit">): Promise<TabReport> {
  for (let tries = 0; ; tries++) {
    try {
      return await sendMessage("submit", visitCapture);
    } catch (error) {
      const delay = RETRY_DELAYS_MS[tries];
      if (delay === undefined) return { reason: "failed", cause: getErrorMessage(error) };
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
