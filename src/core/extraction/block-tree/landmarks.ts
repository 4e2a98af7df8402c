// The kinds of place that text can be inside, as bits.

import type { SnapshotElement } from "../../document/dom-snapshot.ts";

export const NAV = 1 << 0;
export const HEADER = 1 << 1;
export const FOOTER = 1 << 2;
export const ASIDE = 1 << 3;
export const MAIN = 1 << 4;
export const ARTICLE = 1 << 5;
export const FORM = 1 << 6;
export const TABLE = 1 << 7;
export const FIGURE = 1 << 8;
export const LIST = 1 << 9;
export const DIALOG = 1 << 10;
export const CODE = 1 << 11;
export const CONTROL = 1 << 12;
export const COMMENTS = 1 << 13;
export const HEADING = 1 << 14;

/** By tag or by ARIA role. */
const LANDMARKS_BY_NAME: Record<string, number> = Object.setPrototypeOf(
  {
    nav: NAV,
    navigation: NAV,
    menu: NAV,
    menubar: NAV,
    header: HEADER,
    banner: HEADER,
    footer: FOOTER,
    contentinfo: FOOTER,
    aside: ASIDE,
    complementary: ASIDE,
    main: MAIN,
    article: ARTICLE,
    form: FORM,
    search: FORM,
    table: TABLE,
    figure: FIGURE,
    ul: LIST,
    ol: LIST,
    dl: LIST,
    dialog: DIALOG,
    alertdialog: DIALOG,
    pre: CODE,
    code: CODE,
    button: CONTROL,
    label: CONTROL,
    tab: CONTROL,
    h1: HEADING,
    h2: HEADING,
    h3: HEADING,
    h4: HEADING,
    h5: HEADING,
    h6: HEADING,
  },
  null,
);

const COMMENT_NAME = /(^|[\s_-])(comments?|commentlist|kommentare?|repl(y|ies)|answers?)($|[\s_-])/;

export function getLandmarks({ tag, names, attributes, parent }: SnapshotElement): number {
  const { role } = attributes;
  let landmarks = LANDMARKS_BY_NAME[tag] ?? 0;
  if (role) landmarks |= LANDMARKS_BY_NAME[role] ?? 0;
  if (parent && names.length > 4 && COMMENT_NAME.test(names.toLowerCase())) landmarks |= COMMENTS;
  return landmarks;
}

export function isWithin(box: SnapshotElement | undefined, landmarks: number): boolean {
  return (
    box !== undefined && ((getLandmarks(box) & landmarks) !== 0 || isWithin(box.parent, landmarks))
  );
}
