import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import project from "../package.json" with { type: "json" };
import { createArchives, getArchiveName } from "../tools/package/archives.ts";

const archives = createArchives();
const unzipArchive = (target) => unzipSync(archives.get(getArchiveName(target)));
const readManifest = (target) => JSON.parse(strFromU8(unzipArchive(target)["manifest.json"]));

test("the zips are the same on another day", () => {
  vi.setSystemTime(Date.now() + 400 * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  for (const [name, bytes] of createArchives())
    expect(Buffer.compare(bytes, archives.get(name)), name).toBe(0);
});

test("each manifest has only what its store knows", () => {
  const [chrome, firefox] = ["chrome", "firefox"].map(readManifest);
  expect(chrome.background).toEqual({ service_worker: "background.js" });
  expect(firefox.background).toEqual({ scripts: ["background.js"] });
  for (const name of ["key", "browser_specific_settings", "action.default_area"])
    expect(chrome).not.toHaveProperty(name);
  for (const name of ["key", "minimum_chrome_version"]) expect(firefox).not.toHaveProperty(name);
  expect(firefox.permissions).not.toContain("favicon");
});

test("every library that is shipped has its licence beside it", () => {
  const licences = Object.entries(unzipArchive("firefox"))
    .filter(([path]) => path.startsWith("licenses/"))
    .map(([, bytes]) => strFromU8(bytes))
    .join("\n");
  const lacking = Object.keys(project.dependencies).filter(
    (name) => !new RegExp(`^## ${name} - .*\\n\\n(?!## )\\S`, "m").test(licences),
  );
  expect(lacking).toEqual(["@fontsource-variable/inter"]);
  expect(licences).toContain("SIL OPEN FONT LICENSE");
});

test("the source archive has what a build needs, and nothing that is built", () => {
  const paths = Object.keys(unzipArchive("source"));
  expect(paths).toEqual(
    expect.arrayContaining(["package-lock.json", "src/entrypoints/content/index.ts"]),
  );
  expect(paths.filter((path) => /^(dist|release|node_modules|\.cache|\.git)\//.test(path))).toEqual(
    [],
  );
});
