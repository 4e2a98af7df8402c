import type { PageHead } from "../../core/document/head.ts";

const MAX_META_TAGS = 300;
const MAX_JSON_LD_LENGTH = 300_000;

export function readHead(page: Document): PageHead {
  const meta: PageHead["meta"] = [];
  const tags = page.getElementsByTagName("meta");
  for (let index = 0, count = Math.min(tags.length, MAX_META_TAGS); index < count; index++) {
    const tag = tags[index] as HTMLMetaElement;
    const name = tag.getAttribute("property") || tag.name || tag.getAttribute("itemprop");
    if (name) meta.push({ name: name.toLowerCase(), content: tag.content.slice(0, 500).trim() });
  }

  const jsonLd: string[] = [];
  let capacity = MAX_JSON_LD_LENGTH;
  for (const { text } of page.querySelectorAll<HTMLScriptElement>(
    'script[type="application/ld+json"]',
  )) {
    if (text.length > capacity) continue;
    capacity -= text.length;
    jsonLd.push(text);
  }
  const [next, canonical] = ["next", "canonical"].map(
    (rel) => page.head?.querySelector(`link[rel="${rel}"]`)?.getAttribute("href") ?? undefined,
  );
  const base = page.head?.querySelector("base[href]")?.getAttribute("href") ?? undefined;
  return { title: page.title, meta, jsonLd, next, canonical, base };
}
