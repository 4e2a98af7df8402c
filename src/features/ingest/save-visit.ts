import { runReadTransaction } from "../../storage/db/database.ts";
import { analyzeDocument, extractKeyphrases } from "../../storage/documents/analyze.ts";
import { findKnownBoilerplate } from "../../storage/documents/templates.ts";
import { runAndReportErrors, write } from "../maintenance/write.ts";
import { recordFavicon } from "./favicon.ts";
import { type RecordResult, recordVisit, type VisitCapture } from "./record-visit.ts";

/** Analyzes a redacted capture and commits it. `tabId` is the tab that may still show its site's icon. */
export async function saveVisit(
  visitCapture: VisitCapture,
  tabId: number | undefined,
): Promise<RecordResult> {
  const { capture } = visitCapture;
  const { url, title, text } = capture;
  const boilerplateHashes = await runReadTransaction((tx) => findKnownBoilerplate(tx, capture));
  const analyzed = analyzeDocument(title, text, extractKeyphrases(title, text, boilerplateHashes));
  const outcome = await write((tx) => recordVisit(tx, visitCapture, analyzed));
  if ("pageId" in outcome) runAndReportErrors(() => recordFavicon(url, tabId));
  return outcome;
}
