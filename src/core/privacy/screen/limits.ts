export const MAX_LINE_COUNT = 300;
export const MAX_LINE_LENGTH = 300;
/** As much unbroken text as a short article has. */
export const MIN_ARTICLE_LENGTH = 1200;
