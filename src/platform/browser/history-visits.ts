import browser, { type History } from "webextension-polyfill";
import { hash24 } from "../../core/ml/hash.ts";

export interface HistoryVisit {
  browserTime: number;
  urlHash: number;
  /** False if Chrome synced it from another device. */
  isLocal: boolean;
}

/** A frame is no page that the user opened. */
const FRAME_TRANSITIONS = ["auto_subframe", "manual_subframe"];

/** The top-level visits that the browser's history has of these URLs, oldest first. */
export async function readHistoryVisits(urls: readonly string[]): Promise<HistoryVisit[]> {
  const readUrl = async (url: string): Promise<HistoryVisit[]> => {
    const items: (History.VisitItem & { isLocal?: boolean })[] = await browser.history.getVisits({
      url,
    });
    return items
      .filter(({ transition }) => !FRAME_TRANSITIONS.includes(transition))
      .map(({ visitTime = 0, isLocal = true }) => ({
        browserTime: visitTime,
        urlHash: hash24(url),
        isLocal,
      }));
  };
  const visits = await Promise.all([...new Set(urls)].map(readUrl));
  return visits.flat().sort((left, right) => left.browserTime - right.browserTime);
}
