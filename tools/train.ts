// `CORPUS=DIR npm run train -- MODEL`

import { runCommand, runCorpusTask } from "./command.ts";

await runCommand(() =>
  runCorpusTask("train", {
    text: { packs: "pages, threads, multilingual", load: () => import("./train/text/run.ts") },
    kind: { packs: "pages, threads", load: () => import("./train/kind/run.ts") },
    change: { packs: "pairs", load: () => import("./train/change/run.ts") },
    links: { packs: "sites", load: () => import("./train/links/run.ts") },
    phrases: {
      packs: "keyphrases, pages, multilingual",
      load: () => import("./train/phrases/run.ts"),
    },
  }),
);
