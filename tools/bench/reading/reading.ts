/** What a candidate made of a page. */
export interface Extraction {
  text: string;
  author: string;
  published: string;
  kind?: string;
  milliseconds: number;
}

/** The text of a peer's HTML, with a break at each block, which `textContent` would leave out. */
export function convertHtmlToText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const blocks = "p,div,li,br,h1,h2,h3,h4,h5,h6,td,th,dd,dt,pre,blockquote,figcaption,section";
  for (const element of body.querySelectorAll(blocks)) {
    element.before("\n");
    element.after("\n");
  }
  return body.textContent;
}
