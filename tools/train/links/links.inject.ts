import { runToEnd } from "../../../src/core/time/coroutine.ts";
import { type CaptureResult, capturePage } from "../../../src/platform/capture/capture-page.ts";
import { DomWalker } from "../../../src/platform/snapshot/walk.ts";

const ALL_LINKS = 2000;

export function probe(): CaptureResult {
  return runToEnd(capturePage(document, location.href, new DomWalker(document), ALL_LINKS));
}
