// Past these, the first part of a page is saved and marked as cut. docs/formats.md lists them.

export const MAX_ELEMENT_COUNT = 60_000;
export const MAX_DEPTH = 400;
/** Characters read from the page, navigation and all. */
export const MAX_PAGE_TEXT_LENGTH = 1_000_000;
/** Characters of main text that are saved. */
export const MAX_SAVED_TEXT_LENGTH = 300_000;
export const MAX_TITLE_LENGTH = 300;
export const MAX_SIGNATURE_PATHS = 150;
export const MAX_SIGNATURE_NAME_LENGTH = 24;
export const MAX_URL_LENGTH = 8192;
export const MAX_AUTHORS = 20;
export const MAX_NAME_LENGTH = 50;
/** Posts of a thread, or items of a listing, that are told apart. Their text is saved regardless. */
export const MAX_RECORD_COUNT = 500;
/** Links that are kept of a page, and the characters of each. */
export const MAX_LINKS = 30;
export const MAX_LINK_URL_LENGTH = 500;
export const MAX_LINK_TEXT_LENGTH = 120;
export const MAX_LINK_CONTEXT_LENGTH = 220;
