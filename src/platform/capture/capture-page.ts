// Document -> Capture. The page is walked once; every later stage works on the DOM snapshot.

import type { Capture } from "../../core/document/capture-schema.ts";
import { MAX_LINKS, MAX_SAVED_TEXT_LENGTH, MAX_TITLE_LENGTH } from "../../core/document/limits.ts";
import { buildBlockTree } from "../../core/extraction/block-tree/build.ts";
import type { TextBlock } from "../../core/extraction/block-tree/types.ts";
import { extractAuthorsAndDate } from "../../core/extraction/byline/extract-byline.ts";
import { computeFingerprint } from "../../core/extraction/fingerprint.ts";
import { createKindClassifier } from "../../core/extraction/kind/classify.ts";
import { extractKindFeatures } from "../../core/extraction/kind/features.ts";
import kindWeights from "../../core/extraction/kind/kind.weights.json" with { type: "json" };
import { isPaywallTruncated } from "../../core/extraction/kind/paywall.ts";
import { detectSkipReason, type SkipReason } from "../../core/extraction/kind/skip-reason.ts";
import { scoreBlocks } from "../../core/extraction/main-text/model.ts";
import { computePageFeatures } from "../../core/extraction/main-text/page-features.ts";
import {
  type ExtractionContext,
  selectMainBlocks,
} from "../../core/extraction/main-text/select-blocks.ts";
import textWeights from "../../core/extraction/main-text/text.weights.json" with { type: "json" };
import { parseMetadata } from "../../core/extraction/metadata.ts";
import { findItems } from "../../core/extraction/records/items.ts";
import { findPagination } from "../../core/extraction/records/pagination.ts";
import { findPosts } from "../../core/extraction/records/posts.ts";
import { detectSensitiveForm } from "../../core/extraction/sensitive-forms.ts";
import { computeSignature } from "../../core/extraction/signature.ts";
import { cleanTitle } from "../../core/extraction/title.ts";
import { isAccountUrl } from "../../core/privacy/account-url.ts";
import type { Coroutine } from "../../core/time/coroutine.ts";
import { decodeLeniently } from "../../core/urls/display-url.ts";
import { readLayoutFeatures } from "../snapshot/layout.ts";
import { readHead } from "../snapshot/read-head.ts";
import { DomWalker } from "../snapshot/walk.ts";
import { readAccountSignals } from "./account-signals.ts";
import { hasAnchorTarget } from "./anchor.ts";
import { findLinks } from "./links.ts";
import { collectPrivacySignals } from "./privacy-signals.ts";
import { runReadability } from "./readability.ts";

export type CaptureResult =
  Capture | ({ skipReason: SkipReason; text: string } & Pick<Capture, "account">);

export const joinBlockText = (textBlocks: TextBlock[]): string =>
  textBlocks.map(({ text }) => text).join("\n\n");

/** All that is known of a page whose text has not been read. */
export function createEmptyCapture(page: Document, url: URL, title: string): Capture {
  return {
    url: url.href,
    fragmentIsAnchor: hasAnchorTarget(page, url.hash),
    title,
    kind: "file",
    text: "",
    signature: "",
    fingerprint: { sections: [], teaserShare: 0 },
    isCut: false,
    authors: [],
    posts: [],
    items: [],
    links: [],
  };
}

/** The whole answer for a page whose text is not to be sent at all. */
export function getSkipResult(
  page: Document,
  context: ExtractionContext,
  title: string,
): CaptureResult | undefined {
  const sensitivity = detectSensitiveForm(context, title);
  if (sensitivity) return { ...createEmptyCapture(page, context.metadata.url, ""), sensitivity };
  const skipReason = detectSkipReason(context, title);
  return (
    skipReason && { skipReason, text: joinBlockText(context.main).slice(0, MAX_SAVED_TEXT_LENGTH) }
  );
}

export function* capturePage(
  page: Document,
  url: string,
  walker = new DomWalker(page),
  linkCount = MAX_LINKS,
): Coroutine<CaptureResult> {
  const parsed = new URL(url);
  if (page.contentType !== "text/html" && page.contentType !== "application/xhtml+xml") {
    const name = decodeLeniently(parsed.pathname.replace(/.*\//, ""));
    const file = createEmptyCapture(page, parsed, (page.title || name).slice(0, MAX_TITLE_LENGTH));
    // A statement or a report has only its URL to go by.
    return { ...file, sensitivity: isAccountUrl(parsed) ? "private" : undefined };
  }

  const outline = yield* walker.walk();
  const metadata = parseMetadata(parsed, readHead(page), outline);
  yield;
  const tree = yield* buildBlockTree(outline);
  const pageFeatures = yield* computePageFeatures(tree, metadata);
  const judgement = yield* scoreBlocks({ tree, metadata, pageFeatures }, textWeights);
  const { main, forKind } = yield* selectMainBlocks(tree, judgement, (textBlocks) =>
    runReadability(textBlocks, page),
  );
  const read = { tree, metadata, main, headline: pageFeatures.headline };
  yield;
  const title = cleanTitle(metadata, outline);
  const account = yield* readAccountSignals(read, page, walker.shadowRoots);
  const unread = getSkipResult(page, read, title);
  // Not even a label of a form leaves the tab.
  if (unread) return { ...unread, account: { ...account, controlLabels: [], shortLines: [] } };
  const screen = collectPrivacySignals(read, title, page);
  yield;

  const kind = createKindClassifier(kindWeights)(extractKindFeatures(read));
  yield;
  read.main = yield* forKind(kind);
  const posts = kind === "forum" ? yield* findPosts(read) : [];
  const items = kind === "listing" || kind === "collection" ? yield* findItems(read) : [];
  const credits = yield* extractAuthorsAndDate(read, kind, posts);
  const signature = yield* computeSignature(outline);
  const fingerprint = yield* computeFingerprint(read, kind, (box) =>
    readLayoutFeatures(walker.getDomElement(box)),
  );
  yield;
  const { nextPage, series } = findPagination(read);
  const links = yield* findLinks(read, walker, linkCount);
  const text = joinBlockText(read.main);
  return {
    ...createEmptyCapture(page, parsed, title),
    ...credits,
    screen,
    account,
    kind,
    text: text.slice(0, MAX_SAVED_TEXT_LENGTH),
    signature,
    fingerprint,
    isCut:
      outline.isCut ||
      text.length > MAX_SAVED_TEXT_LENGTH ||
      (posts.length === 0 && isPaywallTruncated(read)),
    posts: posts.filter(({ end }) => end <= MAX_SAVED_TEXT_LENGTH),
    items,
    links,
    nextPage,
    thread: kind === "forum" ? series : undefined,
  };
}
