import { Readability } from "@mozilla/readability";
import { convertHtmlToText, type Extraction } from "./reading.ts";

export function probe(): Extraction {
  const start = performance.now();
  const article = new Readability(document.cloneNode(true) as Document).parse();
  const milliseconds = performance.now() - start;
  return {
    text: convertHtmlToText(article?.content ?? ""),
    author: article?.byline ?? "",
    published: article?.publishedTime ?? "",
    milliseconds,
  };
}
