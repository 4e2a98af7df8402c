// Where a thread, listing or long article goes on, and what all its pages have in common.

import { getRangeLength, getRangeText } from "../../document/dom-snapshot.ts";
import { normalizeUrl } from "../../urls/normalize.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import { resolveLinkUrl } from "./links.ts";

interface Pagination {
  nextPage?: string | undefined;
  /** The URL without its page number: the same on every page of a series. */
  series: string;
}

interface NumberedUrl {
  address: string;
  series: string;
  number: number;
}

const PAGE_NUMBER =
  /[?&/_-](?:paged?|seite|pg|p|start|offset|st)[=/-]?(\d+)|[/_-](\d{1,3})(?=\/?$|\.html?)|(?<=topic=\d+)\.(\d+)/gi;
const PAGER_LABEL =
  /^(\d{1,4}|[›»>→‹«<←]+|(next|prev|older|weiter|zurück|nächste|suivant|siguiente|次|下一).{0,12})$/i;
const MAX_LINKS = 60;

/** "Next" also leads to the next post of a blog; a next page differs only in its page number. */
export function findPagination({
  tree: { outline },
  metadata: { url, head },
}: ExtractionContext): Pagination {
  const pagers = outline.boxes.filter((box) => {
    const { href, rel } = box.attributes;
    return (
      href &&
      (rel === "next" ||
        rel === "prev" ||
        (getRangeLength(box) < 24 &&
          PAGER_LABEL.test(getRangeText(outline, box) || (box.attributes["aria-label"] ?? ""))))
    );
  });
  const { address } = normalizeUrl(url.href);
  const hrefs = new Set([head.next, ...pagers.map(({ attributes }) => attributes.href)]);
  const links = [...hrefs]
    .slice(0, MAX_LINKS)
    .flatMap((href) => resolveLinkUrl(href, url.href) ?? [])
    .filter((link) => link !== address)
    .flatMap(parsePageNumbers);
  for (const here of parsePageNumbers(address)) {
    const otherNumberedUrls = links.filter(({ series }) => series === here.series);
    const [next] = otherNumberedUrls
      .filter(({ number }) => number > here.number)
      .sort((a, b) => a.number - b.number);
    if (otherNumberedUrls.length > 0) return { series: here.series, nextPage: next?.address };
  }
  return { series: getPaginationKey(address) };
}

const getPaginationKey = (url: string): string => url.replace(/[?&/]/g, "");

/** A last number may count pages, or be the thread's own: so both, the latter first. */
function parsePageNumbers(url: string): NumberedUrl[] {
  const first = { address: url, series: getPaginationKey(url), number: 1 };
  const match = [...url.matchAll(PAGE_NUMBER)].at(-1);
  if (!match) return [first];
  const rest = url.slice(0, match.index) + url.slice(match.index + match[0].length);
  const number = Math.max(1, Number(match.slice(1).find(Boolean)));
  return [first, { address: url, series: getPaginationKey(rest), number }];
}
