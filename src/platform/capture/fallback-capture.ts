// A stand-in for a capture that there is no time to finish: the first plain text, with no model.

import type { DomSnapshot } from "../../core/document/dom-snapshot.ts";
import { buildBlockTree } from "../../core/extraction/block-tree/build.ts";
import { isPlainContent } from "../../core/extraction/main-text/select-blocks.ts";
import { parseMetadata } from "../../core/extraction/metadata.ts";
import { cleanTitle } from "../../core/extraction/title.ts";
import { runToEnd } from "../../core/time/coroutine.ts";
import { readHead } from "../snapshot/read-head.ts";
import { readAccountSignals } from "./account-signals.ts";
import {
  type CaptureResult,
  createEmptyCapture,
  getSkipResult,
  joinBlockText,
} from "./capture-page.ts";
import { collectPrivacySignals } from "./privacy-signals.ts";

/** These hold the work to a few milliseconds, however far the walk has come. */
const MAX_BLOCKS = 250;
const MAX_ELEMENT_COUNT = 3000;
const MAX_TEXT_LENGTH = 50_000;

export function captureWithoutModels(
  page: Document,
  href: string,
  walked: DomSnapshot,
): CaptureResult {
  const url = new URL(href);
  const outline = {
    ...walked,
    boxes: walked.boxes.slice(0, MAX_ELEMENT_COUNT),
    blocks: walked.blocks.slice(0, MAX_BLOCKS).filter(({ start }) => start < MAX_TEXT_LENGTH),
  };
  const metadata = parseMetadata(url, readHead(page), outline);
  const tree = runToEnd(buildBlockTree(outline));
  const main = tree.textBlocks.filter(isPlainContent);
  const title = cleanTitle(metadata, outline);
  const text = joinBlockText(main).slice(0, MAX_TEXT_LENGTH);
  const read = { tree, metadata, main, headline: undefined };
  const unread = getSkipResult(page, read, title);
  if (unread) return unread;
  return {
    ...createEmptyCapture(page, url, title),
    kind: metadata.isForum ? "forum" : metadata.isProduct ? "product" : "article",
    text,
    screen: collectPrivacySignals(read, title, page),
    account: runToEnd(readAccountSignals(read, page, [])),
    isCut: true,
  };
}
