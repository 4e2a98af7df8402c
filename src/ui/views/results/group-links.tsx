import type { VNode } from "preact";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { PageLink } from "../../components/page-link.tsx";
import { getDistinctPages } from "./result-metadata.ts";

const VISIBLE_DUPLICATE_COUNT = 3;

/** Keeps within reach the pages that one result stands for. */
export function GroupLinks({ page, group }: { page: Page; group: Page[] }): VNode | null {
  const parts = getDistinctPages(group);
  const copies = group.filter((member) => member.id !== page.id).slice(0, VISIBLE_DUPLICATE_COUNT);
  if (copies.length === 0) return null;
  return (
    <p class="quiet group-links">
      {parts.length > 1 ? "Pages you read:" : "Also at"}
      {parts.length > 1
        ? parts.map((part, index) => (
            <PageLink key={part.id} page={part}>
              {index + 1}
            </PageLink>
          ))
        : copies.map((copy) => (
            <PageLink key={copy.id} page={copy}>
              {formatDisplayUrl(copy.address)}
            </PageLink>
          ))}
      {parts.length === 1 && group.length > VISIBLE_DUPLICATE_COUNT + 1 && "and others"}
    </p>
  );
}
