// `npm run demo [-- --corpus DIR]`

import { parseArgs } from "node:util";
import { runCommand } from "./command.ts";
import { runDemo } from "./demo/run.ts";

await runCommand(() =>
  runDemo(parseArgs({ options: { corpus: { type: "string" } } }).values.corpus),
);
