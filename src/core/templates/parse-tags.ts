interface ParsedTags {
  tags: string[];
  unknown: string[];
}

/** Takes "div, section", "<DIV> <li>" or one a line. */
export function parseTags(text: string, knownTags: ReadonlySet<string>): ParsedTags {
  const names = [...new Set(text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}.#-]*/gu))];
  return {
    tags: names.filter((name) => knownTags.has(name)).sort(),
    unknown: names.filter((name) => !knownTags.has(name)),
  };
}
