import sniffEncoding from "html-encoding-sniffer";
import { FetchError } from "./fetch-error.ts";
import type { FetchedPage } from "./fetcher.ts";

export function decodeHtml({ bytes, contentType }: FetchedPage): string {
  const transportLayerEncodingLabel = /;\s*charset=["']?([^\s"';,]+)/i.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, {
    transportLayerEncodingLabel,
    defaultEncoding: /xhtml/i.test(contentType) ? "UTF-8" : undefined,
  });
  if (encoding === "replacement") throw new FetchError("browsers do not read its encoding");
  return new TextDecoder(encoding).decode(bytes);
}
