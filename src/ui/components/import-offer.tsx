import type { VNode } from "preact";
import { getExplorerUrl } from "../common/route.ts";

export function ImportOffer({ children = "Import your history" }: { children?: string }): VNode {
  return (
    <a class="button primary" href={getExplorerUrl({ view: "import" })}>
      {children}
    </a>
  );
}
