// What is remembered of a whole page, beyond its main text, in about a kilobyte.

export const MAX_SECTIONS = 24;
/** Only the page's smallest hashes are kept: a sample that any other version shares. */
export const SAMPLE_SIZES = { shingles: 96, links: 48, images: 16 } as const;

export type SampleField = keyof typeof SAMPLE_SIZES;

/** Where a section was drawn, in hundredths of the window's width, and its colors as hashes. */
export type LayoutFeatures = [
  left: number,
  width: number,
  height: number,
  ink: number,
  paper: number,
];

/** One block of the layout, such as the masthead, a sidebar or a list of teasers. */
export interface Section extends Record<SampleField, number[]> {
  /** Equal for sections at the same place in the markup. */
  place: number;
  /** Characters of text. */
  size: number;
  /** Equal for sections with the same text. */
  digest: number;
  /** Absent where the page was not drawn, or had no styles. */
  look?: LayoutFeatures | undefined;
}

export interface Fingerprint {
  sections: Section[];
  /** How much of the main text is links, or teasers that hold one. */
  teaserShare: number;
}
