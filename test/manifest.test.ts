import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../manifest.json" with { type: "json" };
import project from "../package.json" with { type: "json" };

test("asks for no more than it needs, and stays out of private windows", () => {
  expect(manifest.permissions).toEqual([
    "alarms",
    "cookies",
    "downloads",
    "favicon",
    "history",
    "scripting",
    "storage",
    "unlimitedStorage",
    "webRequest",
  ]);
  expect(manifest.host_permissions).toEqual(["http://*/*", "https://*/*"]);
  for (const way of ["optional_permissions", "externally_connectable", "web_accessible_resources"])
    expect(manifest).not.toHaveProperty(way);
  expect(manifest.incognito).toBe("not_allowed");
  expect(manifest.content_security_policy.extension_pages).toBe(
    "default-src 'self'; connect-src 'self' http: https:; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'",
  );
});

test("the privacy policy gives a reason for each permission", () => {
  const policy = readFileSync("docs/privacy.md", "utf8");
  expect(manifest.permissions.filter((name) => !policy.includes(`| \`${name}\``))).toEqual([]);
});

test("has the project's version", () => {
  expect(manifest.version).toBe(project.version);
});
