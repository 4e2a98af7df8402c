import type { VNode } from "preact";
import { hash32 } from "../../core/ml/hash.ts";
import { type Icons, readIcons } from "../../storage/db/favicons.ts";
import { useLiveQuery } from "../hooks/use-live-query.ts";

const COLOR_COUNT = 7;
const NO_ICONS: Icons = new Map();

export function useIcons(sites: string[]): Icons {
  return useLiveQuery((tx) => readIcons(tx, sites), sites).value ?? NO_ICONS;
}

/** A site that has no icon gets its initial, in a color of its own. */
export function SiteIcon({ site, icons }: { site: string; icons: Icons }): VNode {
  const image = icons.get(site);
  if (image) return <img class="site-icon" src={image} alt="" />;
  const background = `var(--theme-${(hash32(site) >>> 8) % COLOR_COUNT})`;
  const initial = /([^.])[^.]{3,}\.[^.]+(\.[^.]{2})?$/.exec(site)?.[1] ?? site[0];
  return (
    <span class="site-icon" aria-hidden="true" data-initial={initial} style={{ background }} />
  );
}
