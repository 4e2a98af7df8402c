// A page's authors and date, by what its kind makes likely.

import type { Post } from "../../change/revision.ts";
import type { Capture } from "../../document/capture-schema.ts";
import { getMetaValue } from "../../document/head.ts";
import type { PageKind } from "../../document/kinds.ts";
import { MAX_NAME_LENGTH } from "../../document/limits.ts";
import type { Coroutine } from "../../time/coroutine.ts";
import type { ExtractionContext } from "../main-text/select-blocks.ts";
import { findAuthors } from "./authors.ts";
import { findBylineCandidates } from "./byline-candidates.ts";
import { getJsonLdAuthorNames } from "./metadata-authors.ts";
import { isNonNameWord } from "./names.ts";
import { findMetadataDate, findPublishedDate } from "./published.ts";

export function* extractAuthorsAndDate(
  page: ExtractionContext,
  kind: PageKind,
  posts: Post[],
): Coroutine<Pick<Capture, "authors" | "published">> {
  const { metadata } = page;
  if (kind === "forum") {
    const user = getJsonLdAuthorNames(metadata)[0]?.slice(0, MAX_NAME_LENGTH) ?? posts[0]?.user;
    const published =
      findMetadataDate(metadata) ??
      posts[0]?.day ??
      findPublishedDate(page, findBylineCandidates(page));
    return { authors: user && !user.split(" ").some(isNonNameWord) ? [user] : [], published };
  }
  if (kind !== "article" && kind !== "documentation" && !metadata.isArticle) {
    const namesAuthor = getMetaValue(metadata.head, "author") ?? getJsonLdAuthorNames(metadata)[0];
    const authors = namesAuthor ? findAuthors(page, findBylineCandidates(page), false) : [];
    return { authors, published: findMetadataDate(metadata) };
  }
  const candidates = findBylineCandidates(page);
  const published = findPublishedDate(page, candidates);
  yield;
  return { authors: findAuthors(page, candidates, true), published };
}
