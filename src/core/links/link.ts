export const LINK_REGIONS = ["main", "repeated", "navigation"] as const;
export type LinkRegion = (typeof LINK_REGIONS)[number];

/** A link, with what a reader sees of it. */
export interface Link {
  url: string;
  text: string;
  /** Of an image inside it. */
  alt: string;
  /** The sentence that it stands in, or the text beside it; empty if there is none. */
  around: string;
  place: LinkRegion;
}
