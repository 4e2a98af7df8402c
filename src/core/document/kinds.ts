export const PAGE_KINDS = [
  "article",
  "documentation",
  "forum",
  "listing",
  "collection",
  "product",
  "service",
] as const;

export type PageKind = (typeof PAGE_KINDS)[number];

/** `file` is a PDF or anything else that is not HTML, whose text is not read. */
export const KINDS = [...PAGE_KINDS, "file"] as const;

export type Kind = (typeof KINDS)[number];
