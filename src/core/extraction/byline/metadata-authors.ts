// The authors that a page names in its metadata.

import { getMetaValue } from "../../document/head.ts";
import { MAX_AUTHORS } from "../../document/limits.ts";
import { parseWordSet } from "../../text/char-class.ts";
import { getSchemaTypes, isJsonLdNode, type JsonLdNode, type PageMetadata } from "../metadata.ts";
import type { AuthorCandidate } from "./author-candidate.ts";
import { parseAuthorNames } from "./names.ts";

const AUTHOR_META = parseWordSet(
  "author article:author dc.creator dcterms.creator parsely-author sailthru.author byl",
);
const SECONDARY_TYPES = /Review$|Comment|Product|Video|Image|WebSite|Answer|Book$/;

export function findMetaAuthors({ head }: PageMetadata): AuthorCandidate[] {
  const bylines = head.meta
    .filter(({ name }) => AUTHOR_META.has(name))
    .slice(0, MAX_AUTHORS)
    .map(({ content }) => content);
  const card =
    getMetaValue(head, "twitter:label1") === "Written by"
      ? getMetaValue(head, "twitter:data1")
      : "";
  // Citations put the surname first.
  const cited = head.meta
    .filter(({ name }) => name === "citation_author")
    .slice(0, MAX_AUTHORS)
    .flatMap(({ content }) => parseAuthorNames(content.split(", ").reverse().join(" ")));
  return [
    { source: "card", people: parseAuthorNames(card ?? ""), confidence: 0.9 },
    { source: "citation", people: cited, confidence: 2 },
    ...bylines.map(
      (byline): AuthorCandidate => ({
        source: "meta",
        people: parseAuthorNames(byline),
        confidence: 0.95,
      }),
    ),
  ];
}

export function findJsonLdAuthors(metadata: PageMetadata): AuthorCandidate {
  return {
    source: "json-ld",
    people: getJsonLdAuthorNames(metadata).flatMap(parseAuthorNames),
    confidence: 1.5,
  };
}

/** As the page's JSON-LD spells them. */
export function getJsonLdAuthorNames({ things }: PageMetadata): string[] {
  const work = things.find(
    (jsonLdNode) =>
      jsonLdNode.author && !getSchemaTypes(jsonLdNode).some((type) => SECONDARY_TYPES.test(type)),
  );
  const resolve = (author: JsonLdNode): JsonLdNode =>
    author.name || !author["@id"]
      ? author
      : (things.find((jsonLdNode) => jsonLdNode.name && jsonLdNode["@id"] === author["@id"]) ??
        author);
  return [work?.author]
    .flat()
    .slice(0, MAX_AUTHORS)
    .flatMap((author) => {
      if (!isJsonLdNode(author)) return typeof author === "string" ? author : [];
      const person = resolve(author);
      const isOrganisation = getSchemaTypes(person).join() === "Organization";
      return typeof person.name === "string" && !isOrganisation ? person.name : [];
    });
}
