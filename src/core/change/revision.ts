// One state of a page, as far as comparing it with another goes.

import type { Fingerprint } from "./fingerprint.ts";

/** A stretch of the text. */
export interface Post {
  start: number;
  end: number;
  user?: string | undefined;
  day?: string | undefined;
}

export interface ComparableRevision {
  title: string;
  text: string;
  kind: string;
  /** Whether this is only the page's first part. */
  isCut: boolean;
  signature: string;
  fingerprint: Fingerprint;
  posts: Post[];
  items: { title: string; url?: string | undefined }[];
}

const INDEX_TEASER_RATIO = 0.5;

export const isListing = ({ kind }: ComparableRevision): boolean =>
  kind === "listing" || kind === "collection";

/** A page of pointers to others, whatever kind it was taken for. */
export function isIndexPage(version: ComparableRevision): boolean {
  return isListing(version) || version.fingerprint.teaserShare > INDEX_TEASER_RATIO;
}

export function isThread(version: ComparableRevision): boolean {
  return version.kind === "forum" && version.posts.length > 0 && !isIndexPage(version);
}
