// Three of Debian's manuals, as sites. They are unpacked into the cache, not installed.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "../../paths.ts";

interface Manual {
  debian: string;
  directory: string;
  home: string;
  /** Fixed before any tuning, which used `trials` alone. */
  topics: string[];
  trials: string[];
}

export const MANUALS: Manual[] = [
  {
    debian: "python3.11-doc",
    directory: "python3.11/html",
    home: "https://python-manual.example/",
    topics: ["thread", "socket", "unicode", "decorator", "logging", "regular expression"],
    trials: ["generator", "pickle", "coroutine", "signal"],
  },
  {
    debian: "postgresql-doc-15",
    directory: "postgresql-doc-15/html",
    home: "https://postgresql-manual.example/",
    topics: ["replication", "vacuum", "trigger", "partition", "collation", "json"],
    trials: ["privilege", "cursor", "checkpoint", "foreign key"],
  },
  {
    debian: "debian-handbook",
    directory: "debian-handbook/html/en-US",
    home: "https://debian-handbook.example/",
    topics: ["firewall", "kernel", "backup", "virtual machine", "LDAP", "upgrade"],
    trials: ["email", "certificate", "password", "license"],
  },
];

const MANUALS_DIRECTORY = join(CACHE, "manuals");

/** Its pages by URL. */
export function readManual({ debian, directory, home }: Manual): Map<string, string> {
  const root = join(MANUALS_DIRECTORY, "usr/share/doc", directory);
  if (!existsSync(root)) unpack(debian);
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".html"),
  );
  const pages = new Map(paths.map((path) => [home + path, readFileSync(join(root, path), "utf8")]));
  return pages.set(home, pages.get(`${home}index.html`) ?? "");
}

function unpack(debian: string): void {
  mkdirSync(MANUALS_DIRECTORY, { recursive: true });
  try {
    execFileSync("apt-get", ["download", debian], { cwd: MANUALS_DIRECTORY, stdio: "pipe" });
  } catch (cause) {
    throw new Error(
      `“apt-get download ${debian}” failed. This needs Debian 12, after “apt-get update”.`,
      { cause },
    );
  }
  const archive =
    readdirSync(MANUALS_DIRECTORY).find((name) => name.startsWith(`${debian}_`)) ?? "";
  execFileSync("dpkg-deb", ["--extract", archive, "."], { cwd: MANUALS_DIRECTORY });
}
