import { parseWordSet } from "../text/char-class.ts";

/** Elements that give a page its structure, and are blocks unless a style says otherwise. */
export const STRUCTURAL_TAGS = parseWordSet(
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
  search section summary table tbody td tfoot th thead tr ul`,
);

/** Elements with no prose in them. `rt` is the pronunciation over a word, and would split it. */
export const SKIPPED_TAGS = parseWordSet(
  "script style noscript template link meta source track rt rp datalist annotation annotation-xml",
);

/** Elements that take up room, but whose content is a form value or not text. */
export const OPAQUE_TAGS = parseWordSet(
  "input textarea select output img svg canvas video audio iframe object embed",
);

/** Elements of which it matters whether they are shown, though they hold no text. */
export const SIGNIFICANT_EMPTY_TAGS = parseWordSet("br input textarea iframe");
