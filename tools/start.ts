// `npm start`: a browser with Wordtide, in a profile that is kept.

import { homedir } from "node:os";
import { basename, join } from "node:path";
import { chooseBrowser, hasDisplay } from "./browser/find.ts";
import { launch } from "./browser/launch.ts";
import { runCommand } from "./command.ts";
import { runDemo } from "./demo/run.ts";

await runCommand(async () => {
  if (!hasDisplay()) {
    console.log("There is no display to open a browser on, so here is the demo instead.");
    return runDemo();
  }
  const executable = await chooseBrowser();
  // Outside the checkout, where `git clean` cannot take a reading history with it.
  const profile =
    process.env.WORDTIDE_PROFILE ?? join(homedir(), "wordtide-profiles", basename(executable.path));
  const { browser, install, ended } = await launch({
    executable,
    profile,
    headless: false,
    proxy: undefined,
  }).catch((error) => {
    throw new Error(
      `${executable.path} did not start. Is it already open on ${profile}?\n${error.message}`,
    );
  });
  const origin = await install();
  console.log(`Wordtide is running. Its data is kept in ${profile}. Close the browser to stop.`);
  // Firefox lets nothing but the user open an extension's page.
  if (executable.family === "chromium")
    await (await browser.pages())[0]?.goto(`${origin}/explorer.html`);
  await ended;
});
