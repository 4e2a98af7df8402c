// Vocabularies are kept as hashes, so that weights hold no text of the pages they came from.

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** `space` keeps equal words apart when they come from different places, such as URL and title. */
export function hash32(text: string, space = 0): number {
  let hash = Math.imul(FNV_OFFSET ^ space, FNV_PRIME);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return hash;
}

/** 24 bits, as the weights files hold them. */
export function hash24(text: string, space = 0): number {
  const hash = hash32(text, space);
  return (hash ^ (hash >>> 24)) & 0xffffff;
}

/** 52 bits, for keys that must not collide among all pages. */
export function hash52(text: string): number {
  return (hash32(text) >>> 0) * 2 ** 20 + (hash32(text, 1) >>> 12);
}
