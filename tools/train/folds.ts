// Cross-validation by site, so that a figure speaks of sites that the model has not seen.

import { hash24 } from "../../src/core/ml/hash.ts";

export const FOLD_COUNT = 4;

const getFold = (site: string): number => hash24(site) % FOLD_COUNT;

/** Trains without each fold in turn, and hands every item the model that has not seen its site. */
export function crossFit<Item extends { site: string }, Model>(
  items: Item[],
  fit: (items: Item[]) => Model,
  use: (item: Item, model: Model) => void,
): void {
  for (let fold = 0; fold < FOLD_COUNT; fold++) {
    const model = fit(items.filter(({ site }) => getFold(site) !== fold));
    for (const item of items) if (getFold(item.site) === fold) use(item, model);
  }
}
