import { getRangeLength, getRangeText, type SnapshotElement } from "../document/dom-snapshot.ts";
import { isNoindex } from "../document/head.ts";
import { DAY_MS } from "../time/days.ts";
import { FIGURE, FOOTER, isWithin, NAV } from "./block-tree/landmarks.ts";
import type { ExtractionContext } from "./main-text/select-blocks.ts";
import { getSchemaTypes, isJsonLdNode, type JsonLdNode } from "./metadata.ts";

const UNPUBLISHED =
  "private?|draft|unpublished|confidential|internal|embargoed|entwurf|brouillon|privée?|borrador|privado";
const UNPUBLISHED_BADGE = new RegExp(
  `^[^\\w©]*(${UNPUBLISHED})( (draft|post|only))?\\s*($|[:\\])])`,
  "i",
);
const UNPUBLISHED_CLASS = /\bstatus-(private|draft|pending|future)\b/;
const MAX_BADGE_LENGTH = 24;
/** A date with no time zone may be this far ahead of the user's clock. */
const MAX_CLOCK_SKEW_MS = DAY_MS;

/**
 * Whether JSON-LD declares the page a news or scholarly article with its own URL and a past date,
 * and nothing marks it as unpublished. Blog engines declare private posts as a plain `Article`.
 */
export function isPublisherArticle({ metadata, tree: { outline } }: ExtractionContext): boolean {
  const { things, url, head } = metadata;
  const isUnpublishedBadge = (box: SnapshotElement): boolean =>
    UNPUBLISHED_CLASS.test(box.names) ||
    ((box.tag === "h1" || getRangeLength(box) < MAX_BADGE_LENGTH) &&
      UNPUBLISHED_BADGE.test(getRangeText(outline, box)) &&
      !isWithin(box, NAV | FOOTER | FIGURE) &&
      // A link is a section or a tag, as in a sports paper.
      ![box.parent, ...outline.boxes.slice(box.index, box.after)].some(
        (near) =>
          near?.tag === "a" &&
          getRangeText(outline, near).includes(getRangeText(outline, box).trim()),
      ));
  return (
    things.some((jsonLdNode) => isPublishedArticle(jsonLdNode) && declaresUrl(jsonLdNode, url)) &&
    !isNoindex(head) &&
    !/preview/i.test(url.search) &&
    !UNPUBLISHED_BADGE.test(head.title) &&
    !outline.boxes.some(isUnpublishedBadge)
  );
}

function isPublishedArticle(jsonLdNode: JsonLdNode): boolean {
  const types = getSchemaTypes(jsonLdNode).join();
  // Paywall markup is a publisher's, whichever type of article carries it.
  const hasPublisherType =
    /(News|Scholarly)Article|LiveBlogPosting/.test(types) ||
    (/Article/.test(types) && jsonLdNode.isAccessibleForFree !== undefined);
  const { datePublished, creativeWorkStatus } = jsonLdNode;
  return (
    hasPublisherType &&
    Date.parse(`${datePublished}`) < Date.now() + MAX_CLOCK_SKEW_MS &&
    !UNPUBLISHED_BADGE.test(`${creativeWorkStatus}`)
  );
}

/** The page's URL may have more parameters than the declared one, as in a link from a newsletter. */
function declaresUrl(jsonLdNode: JsonLdNode, pageUrl: URL): boolean {
  const getPath = ({ host, pathname }: URL): string => (host + pathname).replace(/^www\.|\/$/g, "");
  return [jsonLdNode, jsonLdNode.mainEntityOfPage]
    .flatMap((value) => (isJsonLdNode(value) ? [value.url, value["@id"]] : value))
    .some((value) => {
      const url =
        typeof value === "string" && /^(http|\/)/.test(value) && URL.parse(value, pageUrl);
      return (
        url &&
        getPath(url) === getPath(pageUrl) &&
        [...url.searchParams].every(([name, text]) => pageUrl.searchParams.get(name) === text)
      );
    });
}
