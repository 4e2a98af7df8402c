// Each site's icon, as the browser had it. It goes with the site's last page.

import { hasPagesOf } from "./pages.ts";
import type { Transaction } from "./schema.ts";

/** Data URLs by site. */
export type Icons = ReadonlyMap<string, string>;

export async function readIcons(tx: Transaction, sites: readonly string[]): Promise<Icons> {
  const rows = await tx.icons.bulkGet([...new Set(sites)]);
  return new Map(rows.flatMap((row) => (row ? [[row.site, row.image]] : [])));
}

export async function saveIcon(tx: Transaction, site: string, image: string): Promise<void> {
  if (await hasPagesOf(tx, site)) await tx.icons.put({ site, image });
}
