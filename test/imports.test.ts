import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** From the bottom up. */
const LAYERS = ["core", "platform", "storage", "features", "ui", "entrypoints"];
const IMPORT_PATTERN = /(?:\bfrom |^import |\bimport\()"([^"]+)"/gm;
const COMMENT_PATTERN = /^\s*\/\*[\s\S]*?\*\/|(?<![:\\"`])\/\/.*/gm;

const files = globSync("**/*.{ts,tsx}", { cwd: "src" })
  .map((path) => path.replaceAll("\\", "/"))
  .sort()
  .map((path) => {
    const code = readFileSync(`src/${path}`, "utf8").replace(COMMENT_PATTERN, "");
    const specifiers = [...code.matchAll(IMPORT_PATTERN)].map((match) => match[1]);
    return {
      path,
      code,
      importedPaths: specifiers
        .filter((specifier) => specifier.startsWith("."))
        .map((specifier) => posix.join(posix.dirname(path), specifier)),
      packages: specifiers.filter((specifier) => !specifier.startsWith(".")),
    };
  });

const imports = files.flatMap(({ path, importedPaths }) =>
  importedPaths.map((importedPath) => [path, importedPath]),
);

const getLayerIndex = (path) => LAYERS.indexOf(path.split("/")[0]);
const findPaths = (predicate) => files.filter(predicate).map(({ path }) => path);
const findPathsOutside = (directories, predicate) =>
  findPaths(predicate).filter((path) => !directories.some((prefix) => path.startsWith(prefix)));

/** Returns the nodes that lie on a cycle of `edges`, which are pairs of source and target. */
function findCyclicNodes(edges) {
  const edgesBySource = Map.groupBy(edges, ([source]) => source);
  return [...edgesBySource.keys()].filter((start) => {
    const reachable = new Set(edgesBySource.get(start).map(([, target]) => target));
    for (const node of reachable)
      for (const [, target] of edgesBySource.get(node) ?? []) reachable.add(target);
    return reachable.has(start);
  });
}

/** Returns the two sibling directories in which the paths diverge, or none. */
function toDirectoryEdges(paths) {
  const [source, target] = paths.map((path) => posix.dirname(path).split("/"));
  const depth = source.findIndex((name, index) => name !== (target[index] ?? name));
  return depth < 0 ? [] : [[source, target].map((names) => names.slice(0, depth + 1).join("/"))];
}

test("every file is in a layer", () => {
  expect(findPaths(({ path }) => getLayerIndex(path) < 0)).toEqual([]);
});

test("imports run downward", () => {
  expect(
    imports.filter(([source, target]) => getLayerIndex(source) < getLayerIndex(target)),
  ).toEqual([]);
});

test("an entry point imports no other, and nothing of the UI", () => {
  const edges = imports.flatMap(toDirectoryEdges);
  expect(
    edges.filter(([source, target]) => /^entrypoints/.test(source) && /^(entry|ui)/.test(target)),
  ).toEqual([]);
});

test("files form no cycle, through type imports and dynamic imports either", () => {
  expect(findCyclicNodes(imports)).toEqual([]);
});

test("sibling directories form no cycle, at any depth", () => {
  expect(findCyclicNodes(imports.flatMap(toDirectoryEdges))).toEqual([]);
});

test.each([
  ["dexie", "storage/db/"],
  ["preact", "ui/"],
])("%s is imported only in %s", (name, directory) => {
  const importsPackage = ({ packages }) => packages.some((specifier) => specifier.includes(name));
  expect(findPathsOutside([directory], importsPackage)).toEqual([]);
});

test("core uses no DOM and no extension API", () => {
  const impurePattern =
    /webextension-polyfill|\b(document|window|chrome|browser)\.\w|\b(Document|Element)\b/;
  expect(
    findPaths(({ path, code }) => path.startsWith("core/") && impurePattern.test(code)),
  ).toEqual([]);
});

test("one module opens write transactions, and neither the UI nor the content script reaches it", () => {
  const writerPaths = findPaths(({ code }) => /\brunWriteTransaction\(/.test(code));
  expect(writerPaths).toEqual(["features/maintenance/write.ts"]);
  const importers = new Set(writerPaths);
  for (const path of importers)
    for (const [source, target] of imports) if (target === path) importers.add(source);
  expect([...importers].filter((path) => /^(ui|entrypoints\/content)\//.test(path))).toEqual([]);
});

test("only the crawler fetches anything but the browser's own favicons", () => {
  expect(
    findPaths(({ code }) => /\bfetch\(|XMLHttpRequest|WebSocket|sendBeacon/.test(code)),
  ).toEqual(["features/crawler/http-request.ts", "features/ingest/favicon.ts"]);
});
