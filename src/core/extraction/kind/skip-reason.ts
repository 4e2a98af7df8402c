// Recognizes pages that have no text of their own. A telling phrase is never enough: an article
// about 404s or paywalls is told from the real thing by its size and variety.

import type { SnapshotElement } from "../../document/dom-snapshot.ts";
import { getSearchTerms, SEARCH_PATH } from "../../urls/search.ts";
import { ASIDE, DIALOG, FOOTER, FORM, HEADER, isWithin, NAV } from "../block-tree/landmarks.ts";
import type { TextBlock } from "../block-tree/types.ts";
import { type ExtractionContext, sumBlockSizes } from "../main-text/select-blocks.ts";
import { BOT_CHECK, NOT_FOUND, PAYWALL, SEARCH_RESULTS, SIGN_IN } from "./skip-patterns.ts";

export type SkipReason =
  "empty" | "sign-in" | "search-results" | "not-found" | "bot-check" | "paywall";

const PLACEHOLDER =
  /^\W*(loading|please wait|one moment|redirecting|wird geladen|chargement|cargando|読み込み中|加载中)\b.{0,30}$/is;

/** Notices are shorter than these, in sentences of their own. */
const MAX_NOTICE_LENGTH = 600;
const MAX_TEASER_LENGTH = 350;
/** A shop's page has as little prose, and "members only" prices, but in many short blocks. */
const MAX_TEASER_BLOCK_COUNT = 20;
const PERIPHERAL_LANDMARKS = NAV | HEADER | FOOTER | ASIDE;

export function detectSkipReason(page: ExtractionContext, title: string): SkipReason | undefined {
  const { tree, main, headline } = page;
  if (isSearchResults(page, title)) return "search-results";
  // Repeats count once, and teasers of other pages not at all.
  const distinct = [
    ...new Map(main.slice(0, 200).map((textBlock) => [textBlock.text, textBlock])).values(),
  ];
  const isOwn = ({ part, proseSize }: TextBlock): boolean => proseSize > 0 && !part.item?.linkSize;
  const textBlocks = distinct.filter(isOwn);
  if (
    sumBlockSizes(textBlocks) > MAX_NOTICE_LENGTH * 2 ||
    sumBlockSizes(distinct) > MAX_NOTICE_LENGTH * 5
  )
    return undefined;

  const body = tree.textBlocks
    .slice(0, 2000)
    .filter(({ part }) => !(part.landmarks & PERIPHERAL_LANDMARKS));
  const headings = body.filter(({ block }) => /^h[12]$/.test(block.box.tag));
  // A headline that repeats the title outranks a heading from some form that comes before it.
  const subject =
    [headline, headings.find(({ block }) => block.box.tag === "h1")].find(
      (block) => block && title.includes(block.text),
    ) ?? headings[0];
  const labels = [title, subject?.text ?? ""].filter((label) => label.length < 70);
  const isLabelled = (phrase: RegExp): boolean => labels.some((label) => phrase.test(label));
  const besides = (phrase: RegExp): number =>
    sumBlockSizes(textBlocks) - (textBlocks.find(({ text }) => phrase.test(text))?.size ?? 0);
  const says = (phrase: RegExp): boolean =>
    body.some(({ text }) => text.length < MAX_NOTICE_LENGTH && phrase.test(text));
  const isTiny = sumBlockSizes(body) < MAX_NOTICE_LENGTH;

  const inputs = tree.outline.boxes.filter(({ tag }) => tag === "input");
  // Many forms ask for the name alone first.
  const isCredential = ({ attributes: { type, autocomplete } }: SnapshotElement): boolean =>
    type === "password" || /^username/.test(autocomplete ?? "");
  const asksPassword = inputs.some(
    (box) => isCredential(box) && !isWithin(box, PERIPHERAL_LANDMARKS | DIALOG),
  );
  const outsideForms = sumBlockSizes(distinct.filter(({ part }) => !(part.landmarks & FORM)));
  if (
    isLabelled(SIGN_IN) &&
    inputs.length > 0 &&
    (asksPassword || sumBlockSizes(textBlocks) < MAX_NOTICE_LENGTH)
  )
    return "sign-in";
  const isThread =
    page.metadata.isForum && textBlocks.filter(({ part }) => !(part.landmarks & FORM)).length > 1;
  if (
    asksPassword &&
    outsideForms < MAX_TEASER_LENGTH &&
    !isThread &&
    sumBlockSizes(body) < MAX_NOTICE_LENGTH * 2
  )
    return "sign-in";
  if (
    besides(BOT_CHECK) < MAX_TEASER_LENGTH &&
    (isLabelled(BOT_CHECK) || (isTiny && says(BOT_CHECK)))
  )
    return "bot-check";
  if (besides(NOT_FOUND) < MAX_TEASER_LENGTH && isLabelled(NOT_FOUND) && !isQuestion(page))
    return "not-found";
  const isTeaser =
    distinct.length <= MAX_TEASER_BLOCK_COUNT && sumBlockSizes(distinct) < MAX_NOTICE_LENGTH * 2;
  if (besides(PAYWALL) < MAX_TEASER_LENGTH && isTeaser && says(PAYWALL)) return "paywall";
  return distinct.every(({ text, part }) => PLACEHOLDER.test(text) || part.landmarks & FOOTER)
    ? "empty"
    : undefined;
}

/** "Module not found" is also the title of many a short thread. */
function isQuestion({ metadata, main }: ExtractionContext): boolean {
  return (
    (metadata.isForum || metadata.isArticle) &&
    main.filter(({ measures }) => measures.endsSentence).length > 2
  );
}

/** The page echoes what the URL asked for, in its title or as a heading over results. */
function isSearchResults({ metadata, tree, main }: ExtractionContext, title: string): boolean {
  const { url, types, head } = metadata;
  const isSearchPath = SEARCH_PATH.test(url.pathname);
  const asked = getSearchTerms(url);
  if (asked === undefined && !isSearchPath) return false;
  if (types.has("SearchResultsPage") || (asked !== undefined && isSearchPath)) return true;

  const headings = tree.textBlocks.filter(({ block }) => /^h[12]$/.test(block.box.tag)).slice(0, 3);
  const isLabelled = [title, ...headings.map(({ text }) => text)].some((label) =>
    SEARCH_RESULTS.test(label),
  );
  const linked = main.filter(
    ({ linkSize, size, part }) => linkSize * 2 > size || part.item?.linkSize,
  );
  const isList = sumBlockSizes(linked) * 2 >= sumBlockSizes(main);
  if (asked === undefined) return isLabelled && isList;
  return isLabelled || (isList && head.title.toLowerCase().includes(asked.toLowerCase()));
}
