// Gathers the signs by which the worker tells a signed-in private screen from a public page.

import type { SnapshotElement } from "../../core/document/dom-snapshot.ts";
import { getMetaValue, isNoindex } from "../../core/document/head.ts";
import {
  ARTICLE,
  ASIDE,
  DIALOG,
  FOOTER,
  HEADER,
  isWithin,
  NAV,
} from "../../core/extraction/block-tree/landmarks.ts";
import {
  type ExtractionContext,
  sumBlockSizes,
} from "../../core/extraction/main-text/select-blocks.ts";
import { getHeadlines } from "../../core/extraction/title.ts";
import {
  MAX_LINE_COUNT,
  MAX_LINE_LENGTH,
  MIN_ARTICLE_LENGTH,
} from "../../core/privacy/screen/limits.ts";
import type { PrivacySignals } from "../../core/privacy/screen/schema.ts";
import { readControls } from "./controls.ts";

const PUBLISHED_TYPES = ["DiscussionForumPosting", "QAPage", "Product", "Recipe", "VideoObject"];
const COMPOSER =
  /messag|\bask\b|\bprompt|nachricht|mensa[jg]e|bericht|wiadomo|сообщени|メッセージ|消息|메시지/i;
const EDITOR =
  "h1[contenteditable=true], [contenteditable=true] :is(h1, h2, p + p), [contenteditable=true] + [contenteditable=true]";
const FRAME_LANDMARKS = NAV | HEADER | FOOTER;

const truncateLines = (lines: string[]): string[] =>
  lines.map((line) => line.trim().slice(0, MAX_LINE_LENGTH));

/** Undefined for a page that is plainly published, as most are. */
export function collectPrivacySignals(
  context: ExtractionContext,
  title: string,
  page: Document,
): PrivacySignals | undefined {
  const { metadata, tree, main } = context;
  const { head, types, isArticle, isForum } = metadata;
  const meta = (name: string): string => getMetaValue(head, name) ?? "";
  const isUnlisted = isNoindex(head);
  const isDescribed = ["description", "og:description", "og:title"].some(meta);
  // An application names its front page as the URL of every screen, if it names any.
  const hasOwnAddress = /[^/]\/[^/]/.test(head.canonical ?? meta("og:url"));
  const prose = main.filter(({ proseSize }) => proseSize > 0);
  const isPublished =
    isArticle ||
    PUBLISHED_TYPES.some((type) => types.has(type)) ||
    (isDescribed && hasOwnAddress && sumBlockSizes(prose) > MIN_ARTICLE_LENGTH);
  if (isPublished && !isUnlisted) return undefined;

  const { boxes } = tree.outline;
  const textBlocks = tree.textBlocks.slice(0, MAX_LINE_COUNT);
  const getLines = (isFrame: boolean): string[] =>
    truncateLines(
      textBlocks
        .filter(({ part }) => Boolean(part.landmarks & FRAME_LANDMARKS) === isFrame)
        .map(({ text }) => text),
    );
  const count = (tag: string, role: string): number =>
    boxes.filter((box) => box.tag === tag || box.attributes.role === role).length;
  const controls = readControls(page);
  return {
    ...controls,
    controls: truncateLines(controls.controls),
    headlines: truncateLines(getHeadlines(context, title)),
    ownLines: getLines(false),
    frameLines: getLines(true),
    hasSession: head.meta.some(({ name, content }) => content && /csrf|user(-|$)/.test(name)),
    isUnlisted,
    isDescribed,
    isPresented:
      meta("og:type") === "article" ||
      (/\s/.test(meta("og:title")) && meta("og:title").length > 16),
    hasOwnAddress,
    isForum,
    prose: sumBlockSizes(prose),
    hasArticle: prose.some(({ part }) => part.landmarks & ARTICLE),
    isFigures: count("table", "grid") > 0 && !main.some(({ measures }) => measures.endsSentence),
    isChat: boxes.some(isChatElement),
    isEditor: page.querySelector(EDITOR) !== null,
    linkCount: count("a", "link"),
    buttonCount: count("button", "button"),
  };
}

/** One in the margin belongs to a stream or a help desk. */
function isChatElement(box: SnapshotElement): boolean {
  const { role, placeholder, "aria-label": label } = box.attributes;
  const isField = box.tag === "textarea" || box.tag === "input" || role === "textbox";
  const isPart = role === "log" || (isField && COMPOSER.test(`${placeholder} ${label}`));
  return isPart && !isWithin(box, ASIDE | DIALOG | NAV | HEADER);
}
