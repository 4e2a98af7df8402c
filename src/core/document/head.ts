// What a page declares about itself, outside its shown text.

export interface PageHead {
  title: string;
  /** Meta tags in order, with lower-cased names. */
  meta: { name: string; content: string }[];
  jsonLd: string[];
  /** The `href` of the `<link>` with this `rel`. */
  next: string | undefined;
  canonical: string | undefined;
  base: string | undefined;
}

export function getMetaValue({ meta }: PageHead, name: string): string | undefined {
  return meta.find((tag) => tag.name === name && tag.content !== "")?.content;
}

export const isNoindex = (head: PageHead): boolean =>
  /noindex|^none/i.test(getMetaValue(head, "robots") ?? "");
