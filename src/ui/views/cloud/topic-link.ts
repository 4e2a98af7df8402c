// What a word does and says, alike in the cloud and in its list twin.

import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import { formatCount } from "../../common/format.ts";

export interface TopicsProps {
  words: CloudWord[];
  linkTo(word: CloudWord): string;
  /** Takes plain clicks in place of the link, which then serves for opening a new tab. */
  onChoose?(word: CloudWord): void;
  onHide(word: CloudWord): void;
}

interface LinkProps {
  href: string;
  "aria-description": string;
  "aria-keyshortcuts": string;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function getLinkProps(
  word: CloudWord,
  { linkTo, onChoose, onHide }: TopicsProps,
): LinkProps {
  return {
    href: linkTo(word),
    "aria-description": describeWord(word),
    "aria-keyshortcuts": "Delete",
    onClick(event) {
      if (!onChoose || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onChoose(word);
    },
    onKeyDown({ key }) {
      // The key that a Mac labels "delete" is Backspace.
      if (key === "Delete" || key === "Backspace") onHide(word);
    },
  };
}

export function describeWord({ pageCount, isTrending }: CloudWord): string {
  return formatCount(pageCount, "page") + (isTrending ? ", rising" : "");
}

export function getWordColor({ theme }: CloudWord, words: CloudWord[]): string {
  if (theme !== undefined) return `var(--theme-${theme})`;
  return words.some((word) => word.theme !== undefined) ? "var(--quiet)" : "var(--accent)";
}
