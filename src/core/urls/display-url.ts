/** A URL for display: no scheme, and non-ASCII escapes spelled out. */
export function formatDisplayUrl(url: string): string {
  const short = url.replace(/^https?:\/\/(www\.)?/, "").replace(/^([^/]+)\/$/, "$1");
  return decodeLeniently(short, decodeURI);
}

/** Real URLs hold stray `%` signs and escapes of other encodings; those stay as they are. */
export function decodeLeniently(text: string, decode = decodeURIComponent): string {
  try {
    return decode(text);
  } catch {
    return text;
  }
}
