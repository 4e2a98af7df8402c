import { runReadTransaction } from "../../storage/db/database.ts";
import { filterVisible, readStoredPagesAfter } from "../../storage/db/pages.ts";

export interface SiteDiskUsage {
  site: string;
  pageCount: number;
  /** Of its texts and fingerprints. The word index adds about half as much again. */
  bytes: number;
}

const BATCH_SIZE = 1000;

/** Largest first. It reads every page's row, so it gives a running total after each batch. */
export async function* measureSites(): AsyncGenerator<SiteDiskUsage[]> {
  const uses = new Map<string, SiteDiskUsage>();
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    const [last, pages] = await runReadTransaction(async (tx) => {
      const stored = readStoredPagesAfter(tx, from, BATCH_SIZE);
      return [(await stored)[BATCH_SIZE - 1]?.id, await filterVisible(tx, stored)] as const;
    });
    for (const { site, bytes } of pages) {
      const use = uses.get(site) ?? { site, pageCount: 0, bytes: 0 };
      uses.set(site, { site, pageCount: use.pageCount + 1, bytes: use.bytes + bytes });
    }
    yield [...uses.values()].sort((a, b) => b.bytes - a.bytes);
    after = last;
  }
}
