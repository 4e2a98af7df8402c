// What a sample page is, and the markup that the sites have in common.

export const THEMES = ["sourdough", "PostgreSQL", "heat pump", "Lisbon", "otter"] as const;
export type Theme = (typeof THEMES)[number];

export interface SamplePage {
  url: string;
  /** The text of the h1. */
  title: string;
  theme: Theme;
  kind: "article" | "documentation" | "forum" | "product" | "service";
  /** For a forum thread, its first poster. */
  authors: string[];
  /** YYYY-MM-DD. */
  published?: string;
  html: string;
}

/** A page as it is written, before its site lays it out. `text` is in the format of `prose`. */
export interface Draft extends Pick<SamplePage, "title" | "authors" | "published"> {
  path: string;
  text: string;
}

export type Link = Pick<Draft, "path" | "title">;

export interface Site {
  name: string;
  origin: string;
  nav: Link[];
  footer: string;
  css: string;
}

/** Markup for the parts of a page. The title is plain text. */
interface Parts {
  title: string;
  head?: string;
  main: string;
  aside: string;
}

const BASE_CSS = `
body { margin: 0; line-height: 1.6; color: #222 } a { color: var(--accent) }
h1, h2 { line-height: 1.2 } .brand { font-size: 1.6rem; font-weight: 700; text-decoration: none }
body > header, body > footer { padding: 1rem max(1.5rem, 50% - 31rem) }
body > footer, aside, .byline { font-size: .9rem; color: #555 }
nav ul, aside ul { list-style: none; padding: 0 } aside li { margin: .5rem 0 }
header nav li { display: inline-block; margin-right: 1.2rem }
.columns { display: flex; gap: 3rem; max-width: 62rem; margin: auto; padding: 1.5rem }
main { flex: 1; min-width: 0 } aside { flex: 0 0 14rem }
@media (max-width: 44rem) { .columns { display: block } }`;

export function layout(site: Site, { title, head = "", main, aside }: Parts): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} - ${site.name}</title>
${head}
<style>${BASE_CSS}${site.css}</style>
</head>
<body>
<header><a class="brand" href="/">${site.name}</a><nav>${linkList(site.nav)}</nav></header>
<div class="columns"><main>${main}</main><aside>${aside}</aside></div>
<footer><p>${site.footer}</p></footer>
</body>
</html>`;
}

export function publish(
  site: Site,
  facts: Omit<SamplePage, "url" | "html"> & Link,
  parts: Omit<Parts, "title">,
): SamplePage {
  const { path, title, theme, kind, authors, published } = facts;
  const html = layout(site, { ...parts, title });
  return { url: site.origin + path, title, theme, kind, authors, published, html };
}

/** Blank lines part the blocks: "## " opens a heading, "- " a list, four spaces code. */
export function prose(text: string): string {
  return text.trim().split("\n\n").map(block).join("\n");
}

function block(source: string): string {
  const text = escapeHtml(source);
  if (text.startsWith("    ")) return `<pre><code>${text.replace(/^ {4}/gm, "")}</code></pre>`;
  if (text.startsWith("## ")) return `<h2>${text.slice(3)}</h2>`;
  const unwrap = (lines: string) => lines.replace(/\s+/g, " ").trim();
  if (!text.startsWith("- ")) return `<p>${unwrap(text)}</p>`;
  const items = text.split(/^- /m).slice(1);
  return `<ul>${items.map((item) => `<li>${unwrap(item)}</li>`).join("\n")}</ul>`;
}

/** The heading, whatever goes under it, and the prose. */
export function article({ title, text }: Draft, underHeading = ""): string {
  return `<article><h1>${escapeHtml(title)}</h1>\n${underHeading}\n${prose(text)}</article>`;
}

export function byline({ authors, published }: Draft): string {
  const names = authors.map((name) => `<span class="author">${name}</span>`).join(" and ");
  const pieces = [names && `By ${names}`, published && time(published)].filter(Boolean);
  return pieces.length > 0 ? `<p class="byline">${pieces.join(" · ")}</p>` : "";
}

export function time(iso: string): string {
  const day = new Date(iso).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return `<time datetime="${iso}">${day}</time>`;
}

export function link({ path, title }: Link): string {
  return `<a href="${path}">${escapeHtml(title)}</a>`;
}

export function linkList(links: Link[]): string {
  return `<ul>${links.map((each) => `<li>${link(each)}</li>`).join("\n")}</ul>`;
}

/** Links to sections that have no sample page, addressed by their titles. */
export function sections(...titles: string[]): Link[] {
  return titles.map((title) => ({ title, path: `/${slug(title)}` }));
}

export function slug(title: string): string {
  return title.toLowerCase().replace(/[^a-z0-9]+/g, "-");
}

/** Up to three other pages of the same site. */
export function related(all: Link[], current: Link): string {
  const at = all.findIndex(({ path }) => path === current.path);
  return linkList([...all.slice(at + 1), ...all.slice(0, at)].slice(0, 3));
}

export function jsonLd(data: object): string {
  const json = JSON.stringify({ "@context": "https://schema.org", ...data });
  return `<script type="application/ld+json">${json}</script>`;
}

export function articleJsonLd(type: string, { title, authors, published }: Draft): string {
  const author = authors.map((name) => ({ "@type": "Person", name }));
  return jsonLd({ "@type": type, headline: title, author, datePublished: published });
}

export function escapeHtml(text: string): string {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/"/g, "&quot;");
}
