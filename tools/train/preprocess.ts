import { buildBlockTree } from "../../src/core/extraction/block-tree/build.ts";
import type { FeatureContext } from "../../src/core/extraction/main-text/features.ts";
import { computePageFeatures } from "../../src/core/extraction/main-text/page-features.ts";
import { parseMetadata } from "../../src/core/extraction/metadata.ts";
import { runToEnd } from "../../src/core/time/coroutine.ts";
import { getSite } from "../../src/core/urls/site.ts";
import type { Snapshot } from "../harness/snapshots.ts";

export interface PreprocessedPage extends Omit<FeatureContext, "scores"> {
  site: string;
}

/** The stages of capture that come before any model. */
export function preprocessSnapshot({ url, head, outline }: Snapshot<unknown>): PreprocessedPage {
  const tree = runToEnd(buildBlockTree(outline));
  const metadata = parseMetadata(new URL(url), head, outline);
  return {
    site: getSite(url),
    tree,
    metadata,
    pageFeatures: runToEnd(computePageFeatures(tree, metadata)),
  };
}
