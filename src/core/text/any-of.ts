export const compileAlternation = (...patterns: string[]): RegExp =>
  new RegExp(patterns.join("|"), "i");

/** Takes patterns with white space between them, and matches a text that is one of them and no more. */
export const compileWordPattern = (words: string): RegExp =>
  new RegExp(`^(${words.replace(/\s+/g, "|")})$`, "i");
