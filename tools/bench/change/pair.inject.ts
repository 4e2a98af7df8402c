// Runs in the page: the capture, and all shown text for the simple methods.

import { runToEnd } from "../../../src/core/time/coroutine.ts";
import { type CaptureResult, capturePage } from "../../../src/platform/capture/capture-page.ts";

export interface Side {
  capture: CaptureResult;
  shownText: string;
}

export function probe(): Side {
  return {
    capture: runToEnd(capturePage(document, location.href)),
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text and styles must stay out
    shownText: document.body?.innerText ?? "",
  };
}
