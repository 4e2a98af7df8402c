// `CORPUS=DIR npm run bench -- SUITE`

import { runCommand, runCorpusTask } from "./command.ts";

await runCommand(() =>
  runCorpusTask("bench", {
    reading: {
      packs: "pages, threads, multilingual",
      load: () => import("./bench/reading/run.ts"),
    },
    privacy: { packs: "screens, pages", load: () => import("./bench/privacy/run.ts") },
    topics: { packs: "keyphrases, histories", load: () => import("./bench/topics/run.ts") },
    store: { packs: "pages, keyphrases", load: () => import("./bench/store/run.ts") },
    search: { packs: "abstracts, queries", load: () => import("./bench/search.ts") },
    change: { packs: "pairs", load: () => import("./bench/change/run.ts") },
    templates: { packs: "sites", load: () => import("./bench/templates/run.ts") },
    spider: { packs: "sites", load: () => import("./bench/spider/run.ts") },
    ui: { packs: "pages, keyphrases", load: () => import("./bench/ui/run.ts") },
    soak: { packs: "keyphrases", load: () => import("./bench/soak/run.ts") },
    clouds: { packs: "pages, multilingual, pairs", load: () => import("./bench/topics/clouds.ts") },
  }),
);
