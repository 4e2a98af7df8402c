// What a page declares itself to be: its schema.org things, and the signs of its genre.

import type { DomSnapshot } from "../document/dom-snapshot.ts";
import { getMetaValue, type PageHead } from "../document/head.ts";

export type JsonLdNode = Record<string, unknown>;

export interface PageMetadata {
  url: URL;
  head: PageHead;
  /** JSON-LD nodes that describe the page, outermost first. Nested ones describe other things. */
  things: JsonLdNode[];
  /** schema.org types, from JSON-LD and microdata. */
  types: Set<string>;
  isForum: boolean;
  isProduct: boolean;
  isArticle: boolean;
}

const FORUM_URL =
  /forum|communit|discuss|\/(t|threads?|topics?|questions|comments)\/|viewtopic|showthread|[?&](topic|tid)=/;
const FORUM_TYPES = ["DiscussionForumPosting", "QAPage", "SocialMediaPosting"];
const MAX_NODE_COUNT = 200;

export function parseMetadata(url: URL, head: PageHead, outline: DomSnapshot): PageMetadata {
  const jsonLdNodes = head.jsonLd
    .flatMap((json) => collectJsonLdNodes(parseLeniently(json), 0))
    .slice(0, MAX_NODE_COUNT);
  const types = new Set(jsonLdNodes.flatMap(getSchemaTypes));
  for (const { attributes } of outline.boxes) {
    if (attributes.itemtype)
      types.add(attributes.itemtype.slice(attributes.itemtype.lastIndexOf("/") + 1));
  }
  const openGraphType = getMetaValue(head, "og:type") ?? "";
  return {
    url,
    head,
    things: jsonLdNodes,
    types,
    isForum: FORUM_TYPES.some((type) => types.has(type)) || FORUM_URL.test(url.href.toLowerCase()),
    isProduct: types.has("Product") || openGraphType.includes("product"),
    isArticle: [...types].some((type) => /Article|BlogPosting/.test(type)),
  };
}

/** Templates often leave raw line breaks inside strings. */
function parseLeniently(json: string): unknown {
  try {
    return JSON.parse(json.replace(/[\n\r\t]/g, " "));
  } catch {
    return undefined;
  }
}

export function isJsonLdNode(value: unknown): value is JsonLdNode {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function collectJsonLdNodes(value: unknown, depth: number): JsonLdNode[] {
  if (depth > 4) return [];
  if (Array.isArray(value)) return value.flatMap((member) => collectJsonLdNodes(member, depth + 1));
  return isJsonLdNode(value)
    ? [value, ...collectJsonLdNodes([value["@graph"], value.mainEntity], depth + 1)]
    : [];
}

export function getSchemaTypes(jsonLdNode: JsonLdNode): string[] {
  return [jsonLdNode["@type"]].flat().filter((type) => typeof type === "string");
}
