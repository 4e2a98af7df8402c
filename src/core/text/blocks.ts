/** Saved text has a blank line between blocks, and none inside one. */
export function splitBlocks(text: string): string[] {
  return text.split("\n\n");
}
