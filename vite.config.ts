import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { EnvironmentOptions, Plugin } from "vite";
import { defineConfig } from "vitest/config";

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** Content scripts cannot be modules, and one classic script suits both browsers' backgrounds. */
function classicScript(name: string, hasLibraries = true): EnvironmentOptions {
  return {
    consumer: "client",
    build: {
      emptyOutDir: false,
      copyPublicDir: false,
      license: hasLibraries && { fileName: `licenses/${name}.md` },
      // Read from disk, not over a network; test/bundles.test.ts bounds the size.
      chunkSizeWarningLimit: 1400,
      rolldownOptions: {
        input: fromRoot(`src/entrypoints/${name}/index.ts`),
        output: { format: "iife", entryFileNames: `${name}.js` },
      },
    },
  };
}

const COPIED = {
  "manifest.json": "manifest.json",
  // Vite gathers the licences of scripts, but not those of fonts.
  "licenses/inter.txt": "node_modules/@fontsource-variable/inter/LICENSE",
};

const copyFiles: Plugin = {
  name: "copy-files",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle() {
    for (const [fileName, path] of Object.entries(COPIED))
      this.emitFile({ type: "asset", fileName, source: readFileSync(fromRoot(path)) });
  },
};

const lightContentScript: Plugin = {
  name: "light-content-script",
  enforce: "pre",
  applyToEnvironment: ({ name }) => name === "content",
  resolveId: (id) =>
    id === "webextension-polyfill" ? fromRoot("src/entrypoints/content/browser.ts") : null,
};

export default defineConfig({
  root: fromRoot("src/ui"),
  publicDir: fromRoot("public"),
  plugins: [copyFiles, lightContentScript],
  builder: {},
  build: {
    outDir: fromRoot("dist"),
    target: "es2023",
    cssTarget: ["chrome133", "firefox147"],
    assetsInlineLimit: 0,
  },
  environments: {
    client: {
      build: {
        emptyOutDir: true,
        license: { fileName: "licenses/pages.md" },
        modulePreload: { polyfill: false },
        rolldownOptions: { input: ["popup", "explorer"].map((p) => fromRoot(`src/ui/${p}.html`)) },
      },
    },
    background: classicScript("background"),
    content: classicScript("content"),
    fetchWorker: classicScript("fetch-worker", false),
  },
  test: {
    root: fromRoot("."),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          setupFiles: ["fake-indexeddb/auto", "test/entrypoints/background/setup.ts"],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          globalSetup: "test/browser/install-browsers.ts",
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 100 } },
        },
      },
    ],
  },
});
