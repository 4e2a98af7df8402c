import { resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "..");
export const DIST = resolve(ROOT, "dist");
export const RELEASE = resolve(ROOT, "release");
/** Downloaded browsers, screenshots and training data: safe to delete. */
export const CACHE = resolve(ROOT, ".cache");
export const SQLITE = resolve(ROOT, "node_modules/@sqlite.org/sqlite-wasm/dist");
