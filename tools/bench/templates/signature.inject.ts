// Runs in the page: Wordtide's signature, and what the simple methods go by.

import { STRUCTURAL_TAGS } from "../../../src/core/document/tags.ts";
import { computeSignature } from "../../../src/core/extraction/signature.ts";
import { runToEnd } from "../../../src/core/time/coroutine.ts";
import { DomWalker } from "../../../src/platform/snapshot/walk.ts";

export interface Markup {
  signature: string;
  tagSequence: string;
  shallowPaths: string[];
}

const SHALLOW = 6;

export function probe(): Markup {
  const getPaths = (element: Element, above: string, depth: number): string[] => {
    if (depth > SHALLOW || !STRUCTURAL_TAGS.has(element.localName)) return [];
    const path = `${above}/${element.localName}.${element.classList[0] ?? ""}`;
    return [path, ...[...element.children].flatMap((child) => getPaths(child, path, depth + 1))];
  };
  const tags = [...document.body.querySelectorAll("*")].map(({ localName }) => localName);
  return {
    signature: runToEnd(computeSignature(runToEnd(new DomWalker(document).walk()))),
    tagSequence: tags.filter((tag) => STRUCTURAL_TAGS.has(tag)).join(" "),
    shallowPaths: [...new Set(getPaths(document.body, "", 0))],
  };
}
