// Reduces a signed-in page to what an anonymous reader gets too.

import { sum } from "d3-array";
import type { Link } from "../../links/link.ts";
import { splitBlocks } from "../../text/blocks.ts";

export interface AnonymousPage {
  title: string;
  text: string;
  /** The targets of its links, in the form of stored URLs. */
  urls: ReadonlySet<string>;
  hasPasswordField: boolean;
}

interface PageContent {
  title: string;
  text: string;
  isCut: boolean;
  authors: string[];
  posts: { start: number; end: number; user?: string | undefined }[];
  items: { title: string; url?: string | undefined }[];
  links: Link[];
  nextPage?: string | undefined;
}

/** An error page shares a site's labels and notices with a private page, so a few matches prove nothing. */
const MIN_PUBLIC_RATIO = 0.5;
/** With a lower ratio, as before a paywall, it takes the same title and this much in whole sentences. */
const MIN_PUBLIC_PROSE_LENGTH = 300;
const MIN_PROSE_BLOCK_LENGTH = 80;

/** Markup and layout put white space in different positions. */
const removeWhiteSpace = (text: string): string => text.replace(/[\s\u00ad\u200b]+/g, "");

function createContainmentTest(publicText: string): (text: string) => boolean {
  const haystack = removeWhiteSpace(publicText);
  let position = 0;
  return (text) => {
    const needle = removeWhiteSpace(text);
    // Both texts are mostly in the same order, which makes the usual search short.
    const index = haystack.indexOf(needle, position);
    if (index >= 0) position = index;
    return index >= 0 || haystack.lastIndexOf(needle, position) >= 0;
  };
}

function filterBlocks(text: string, isPublic: (text: string) => boolean): string {
  return splitBlocks(text)
    .map((block) => block.split("\n").filter(isPublic).join("\n"))
    .filter((block) => block !== "")
    .join("\n\n");
}

/** The lines of `text` that `publicText` holds too. */
export function filterPublicText(text: string, publicText: string): string {
  return filterBlocks(text, createContainmentTest(publicText));
}

/** Undefined unless `anonymous` is recognizably the same page. */
export function intersectWithAnonymousPage<Page extends PageContent>(
  page: Page,
  anonymous: AnonymousPage,
): Page | undefined {
  const isPublic = createContainmentTest(`${anonymous.title}\n${anonymous.text}`);
  const isPublicUrl = (url: string | undefined): boolean =>
    url !== undefined && anonymous.urls.has(url);
  const keepIfPublic = (text: string): string => (isPublic(text.replace(/^…|…$/g, "")) ? text : "");
  const text = filterBlocks(page.text, isPublic);
  // Some sites put the count of the user's notifications first.
  const title = keepIfPublic(page.title.replace(/^\(\d+\+?\) /, ""));
  const proseLength = sum(splitBlocks(text), ({ length }) =>
    length < MIN_PROSE_BLOCK_LENGTH ? 0 : length,
  );
  const isMostlyPublic = text.length >= page.text.length * MIN_PUBLIC_RATIO;
  const hasProse = proseLength >= MIN_PUBLIC_PROSE_LENGTH;
  // A sign-in page may share its title and most labels with a short private page.
  if (anonymous.hasPasswordField && !hasProse) return undefined;
  if (text === "" || [isMostlyPublic, hasProse, title !== ""].filter(Boolean).length < 2)
    return undefined;

  // The public text before an offset gives its new position.
  let [oldOffset, newOffset] = [0, 0];
  const advanceTo = (offset: number): number => {
    const part = filterBlocks(page.text.slice(oldOffset, offset), isPublic);
    if (part !== "") newOffset += part.length + 2;
    oldOffset = offset;
    return newOffset;
  };
  const posts = page.posts
    .map((post) => ({ ...post, start: advanceTo(post.start), end: advanceTo(post.end) - 2 }))
    .filter(({ start, end }) => end > start);
  return {
    ...page,
    title,
    text,
    isCut: page.isCut || !isMostlyPublic,
    authors: page.authors.filter(isPublic),
    posts: posts.map((post) => ({
      ...post,
      user: (post.user && keepIfPublic(post.user)) || undefined,
    })),
    items: page.items.filter(({ title, url }) => isPublic(title) && (!url || isPublicUrl(url))),
    links: page.links
      .filter(({ url }) => isPublicUrl(url))
      .map((link) => ({
        ...link,
        text: keepIfPublic(link.text),
        alt: keepIfPublic(link.alt),
        around: keepIfPublic(link.around),
      })),
    nextPage: isPublicUrl(page.nextPage) ? page.nextPage : undefined,
  };
}
