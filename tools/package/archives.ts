// Zips that depend on nothing but their files' names and contents.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { strToU8, zipSync } from "fflate";
import { DIST, ROOT } from "../paths.ts";
import { MANIFESTS } from "./manifests.ts";

type Target = keyof typeof MANIFESTS | "source";
type File = [path: string, bytes: Uint8Array];

/** Listed, so that nothing else that lies in a checkout is published. */
const SOURCES = [
  ...["src", "public", "tools", "test", "docs"],
  ...["package.json", "package-lock.json", ".npmrc", ".gitignore", "manifest.json"],
  ...["vite.config.ts", "tsconfig.json", "biome.json", "README.md", "CHANGELOG.md", "LICENSE"],
];
/** In local time, which is what a zip holds. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

export const getArchiveName = (target: Target): string =>
  `wordtide-${MANIFESTS.chrome.version}-${target}.zip`;

export function createArchives(): Map<string, Uint8Array> {
  const built = [...readFiles(DIST, "."), ...readFiles(ROOT, "LICENSE")];
  const getArchive = (store: keyof typeof MANIFESTS): Uint8Array =>
    zip([...built, ["manifest.json", strToU8(`${JSON.stringify(MANIFESTS[store], null, 2)}\n`)]]);
  return new Map([
    [getArchiveName("chrome"), getArchive("chrome")],
    [getArchiveName("firefox"), getArchive("firefox")],
    [getArchiveName("source"), zip(SOURCES.flatMap((path) => readFiles(ROOT, path)))],
  ]);
}

function readFiles(root: string, path: string): File[] {
  const full = join(root, path);
  if (statSync(full).isFile()) return [[path.replaceAll(sep, "/"), readFileSync(full)]];
  return readdirSync(full)
    .filter((name) => !name.startsWith("."))
    .flatMap((name) => readFiles(root, join(path, name)));
}

/** Of two files with one path, the later stands. */
function zip(files: File[]): Uint8Array {
  const sorted = [...new Map(files)].sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { level: 9, mtime: FIXED_TIME });
}
