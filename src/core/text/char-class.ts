// Capture runs once on each page, so it pays for compiling every pattern that it uses. One with a
// Unicode property costs as much as reading a hundred elements; these cost nothing.

export const isUpper = (text: string): boolean =>
  text !== text.toLowerCase() && text === text.toUpperCase();

export const isLower = (text: string): boolean =>
  text !== text.toUpperCase() && text === text.toLowerCase();

/** Whether the text has a letter of a script with capitals, all of which put spaces between words. */
export const hasCase = (text: string): boolean => text.toLowerCase() !== text.toUpperCase();

export const parseWordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const isDigit = (character: string): boolean => character >= "0" && character <= "9";
