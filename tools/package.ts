// `npm run package`: the files that the two stores ask for.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./command.ts";
import { createArchives, getArchiveName } from "./package/archives.ts";
import { RELEASE } from "./paths.ts";

await runCommand(async () => {
  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE);
  for (const [name, bytes] of createArchives()) {
    writeFileSync(join(RELEASE, name), bytes);
    console.log(`${createHash("sha256").update(bytes).digest("hex")}  release/${name}`);
  }
  const firefox = join(RELEASE, getArchiveName("firefox"));
  execFileSync(
    process.execPath,
    ["node_modules/web-ext/bin/web-ext.js", "lint", "--source-dir", firefox],
    { stdio: "inherit", env: { ...process.env, NO_UPDATE_NOTIFIER: "1" } },
  );
});
