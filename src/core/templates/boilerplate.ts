// Text that recurs across a template's pages, such as a sign-off or an appeal, is not their own.

import { hash32 } from "../ml/hash.ts";
import { splitBlocks } from "../text/blocks.ts";
import type { Template } from "./cluster.ts";

const MIN_PAGES = 3;
/** Boilerplate stands before and after a text, so only its ends are sampled. */
const BLOCKS_AT_EACH_END = 30;
/** Shorter blocks hardly sway topics, and never make a snippet. */
const MIN_LENGTH = 20;
/** A page that has hardly anything else is a variant of the others, not a frame around nothing. */
const MAX_BOILERPLATE_RATIO = 0.85;

export function hashBlocks(text: string): Int32Array {
  const blocks = splitBlocks(text).filter(({ length }) => length >= MIN_LENGTH);
  const ends = [...blocks.slice(0, BLOCKS_AT_EACH_END), ...blocks.slice(-BLOCKS_AT_EACH_END)];
  return Int32Array.from(new Set(ends.map((block) => hash32(block))));
}

export function findRecurringHashes(template: Template | undefined): Set<number> {
  const counts = new Map<number, number>();
  for (const { blocks } of template?.samples ?? [])
    for (const block of blocks) counts.set(block, (counts.get(block) ?? 0) + 1);
  return new Set([...counts].filter(([, count]) => count >= MIN_PAGES).map(([block]) => block));
}

/** The hashes of those of the text's blocks that are boilerplate. */
export function findBoilerplate(text: string, recurring: ReadonlySet<number>): number[] {
  if (recurring.size === 0) return [];
  const blocks = splitBlocks(text).filter((block) => recurring.has(hash32(block)));
  if (blocks.join("").length > text.length * MAX_BOILERPLATE_RATIO) return [];
  return [...new Set(blocks.map((block) => hash32(block)))];
}

export function isBoilerplate(
  block: string,
  boilerplateHashes: readonly number[] | undefined,
): boolean {
  return boilerplateHashes?.includes(hash32(block)) ?? false;
}

export function removeBoilerplate(
  text: string,
  boilerplateHashes: readonly number[] | undefined,
): string {
  if (!boilerplateHashes?.length) return text;
  return splitBlocks(text)
    .filter((block) => !isBoilerplate(block, boilerplateHashes))
    .join("\n\n");
}
