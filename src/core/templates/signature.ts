// A DOM signature is a page's distinct paths in order, each as depth, tag and first class:
// "0:body 1:div.page 2:main".

import { hash32 } from "../ml/hash.ts";

/** Distinct paths as hashes, parents first. */
export interface PathSet {
  paths: Int32Array;
  /** The place of each path's parent, counted from 1; 0 for none. */
  parents: Uint8Array;
}

/** What is inside a tag that is left out counts as being in its place. */
export function parseSignature(signature: string, leftOutTags: readonly string[] = []): PathSet {
  const pathIndexes = new Map<number, number>();
  const parents: number[] = [];
  const ancestors: number[] = [];
  for (const [, depth, label = "", tag = ""] of signature.matchAll(/(\d+):((\w+)\S*)/g)) {
    const parent = ancestors[Number(depth) - 1] ?? 0;
    const path = leftOutTags.includes(tag) ? parent : hash32(label, parent);
    ancestors[Number(depth)] = path;
    if (path === parent || pathIndexes.has(path)) continue;
    pathIndexes.set(path, parents.push(pathIndexes.get(parent) ?? 0));
  }
  return { paths: Int32Array.from(pathIndexes.keys()), parents: Uint8Array.from(parents) };
}
