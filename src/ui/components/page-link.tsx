import type { ComponentChildren, VNode } from "preact";
import { formatDisplayUrl } from "../../core/urls/display-url.ts";
import type { Page } from "../../storage/db/schema.ts";
import { getExplorerUrl } from "../common/route.ts";

interface Props {
  page: Page;
  /** The page's URL unless given. */
  href?: string;
  class?: string;
  children?: ComponentChildren;
}

export const getDisplayTitle = ({ title, address }: Page): string =>
  title || formatDisplayUrl(address);

/** The words of `query` are marked there. */
export const getSavedTextUrl = ({ id }: Page, query = ""): string =>
  getExplorerUrl({ view: "page", page: `${id}`, q: query });

export function PageLink({ page, href = page.address, class: className, children }: Props): VNode {
  return (
    <a href={href} class={className} target="_blank" rel="noreferrer" dir="auto">
      {children ?? getDisplayTitle(page)}
    </a>
  );
}
