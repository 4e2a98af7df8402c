// Extracts all text and links of a response with no DOM, which Chromium's background worker lacks.

import { Parser } from "htmlparser2";
import { MAX_PAGE_TEXT_LENGTH } from "../../core/document/limits.ts";
import { resolveLinkUrl } from "../../core/extraction/records/links.ts";
import type { AnonymousPage } from "../../core/privacy/sign-in/public-text.ts";
import { decodeHtml } from "./decode-html.ts";
import type { FetchedPage } from "./fetcher.ts";

/** Text in these is not shown to a reader. */
const NON_TEXT_TAGS = ["script", "style", "template"];

export function parseAnonymousPage(response: FetchedPage): AnonymousPage {
  const urls = new Set<string>();
  const page = { title: "", text: "", urls, hasPasswordField: false };
  let skippedDepth = 0;
  let isInTitle = false;
  new Parser({
    onopentag(tag, { href, type }) {
      if (NON_TEXT_TAGS.includes(tag)) skippedDepth++;
      isInTitle = tag === "title" && page.title === "";
      page.hasPasswordField ||= tag === "input" && type === "password";
      const url = resolveLinkUrl(href, response.url);
      if (url) urls.add(url);
    },
    onclosetag(tag) {
      if (NON_TEXT_TAGS.includes(tag)) skippedDepth--;
      isInTitle = false;
      if (!/^(a|b|i|em|strong|span|code)$/.test(tag)) page.text += " ";
    },
    ontext(text) {
      if (isInTitle) page.title += text;
      else if (skippedDepth === 0 && page.text.length < MAX_PAGE_TEXT_LENGTH)
        page.text += text.replace(/\s+/g, " ");
    },
  }).end(decodeHtml(response));
  return page;
}
