// When a page was first published.

import type { SnapshotElement } from "../../document/dom-snapshot.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import type { PageMetadata } from "../metadata.ts";
import { type BylineCandidate, getBlockElements } from "./byline-candidates.ts";
import { parseDate } from "./parse-date.ts";

const PUBLISHED_META =
  /publish|pubdate|pub[-_]date|publication_date|^(dc\.|dcterms\.|sailthru\.|citation_)?(date|created|issued)(\.(issued|created))?$|datecreated/;
const UPDATED = /updated|modified|edited|reviewed|aktualisiert|mis à jour|actualizado/;
const UNDER_HEADLINE = 0.75;
const MAX_DATE_LINE_LENGTH = 120;

export function findPublishedDate(
  { metadata, tree }: ExtractionContext,
  candidates: BylineCandidate[],
): string | undefined {
  const shown = candidates
    .flatMap(({ textBlock, proximity }) => {
      const { text, index } = textBlock;
      const day =
        text.length <= MAX_DATE_LINE_LENGTH &&
        /\d/.test(text) &&
        (parseDate(text) ?? findMarkupDate(getBlockElements(textBlock, tree)));
      if (!day) return [];
      const before = tree.textBlocks[index - 1]?.text ?? "";
      const isUpdate = UPDATED.test(
        `${before.length < 20 ? before : ""} ${text.split(day.slice(0, 4), 1)}`.toLowerCase(),
      );
      return { day, isUpdate, score: proximity - (isUpdate ? 0.5 : 0) };
    })
    .sort((a, b) => b.score - a.score);
  const stated = findMetadataDate(metadata);
  // Declared dates are often in another time zone, or reset by a move to a new system. The date
  // under the headline is the one that the reader saw.
  const [best] = shown;
  const isUnderHeadline = best && !best.isUpdate && best.score >= UNDER_HEADLINE;
  if (isUnderHeadline && !shown.some(({ day }) => day === stated)) return best.day;
  return stated ?? best?.day ?? parseDate(metadata.url.pathname);
}

/** The day that a `<time>`, a property or a tooltip names. */
export function findMarkupDate(boxes: SnapshotElement[]): string | undefined {
  for (const { attributes } of boxes) {
    const day = parseDate(attributes.datetime ?? attributes.content ?? attributes.title ?? "");
    if (day) return day;
  }
  return undefined;
}

export function findMetadataDate({ things, head }: PageMetadata): string | undefined {
  const dayOfType = (kind: RegExp): string | undefined => {
    const jsonLdNode = things.find(
      (node) => (node.datePublished ?? node.dateCreated) && kind.test(String(node["@type"])),
    );
    return jsonLdNode && parseDate(String(jsonLdNode.datePublished ?? jsonLdNode.dateCreated));
  };
  return (
    dayOfType(/Article|Posting|Question/) ??
    head.meta
      .map(({ name, content }) => (PUBLISHED_META.test(name) ? parseDate(content) : undefined))
      .find(Boolean) ??
    dayOfType(/Page|Recipe|Report|HowTo|Episode/)
  );
}
