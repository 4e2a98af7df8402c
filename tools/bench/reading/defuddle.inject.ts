import Defuddle from "defuddle";
import { convertHtmlToText, type Extraction } from "./reading.ts";

export function probe(): Extraction {
  const start = performance.now();
  const { content, author, published } = new Defuddle(document, { url: location.href }).parse();
  const milliseconds = performance.now() - start;
  return { text: convertHtmlToText(content), author, published, milliseconds };
}
