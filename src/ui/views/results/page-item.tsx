import { Fragment, type VNode } from "preact";
import type { Result } from "../../../features/search/results.ts";
import type { Icons } from "../../../storage/db/favicons.ts";
import { formatCount } from "../../common/format.ts";
import { PageLink } from "../../components/page-link.tsx";
import { SiteIcon } from "../../components/site-icon.tsx";
import { GroupLinks } from "./group-links.tsx";
import { Highlighted } from "./highlighted.tsx";
import { PageTools } from "./page-tools.tsx";
import { formatResultMetadata } from "./result-metadata.ts";

interface Props extends Result {
  icons: Icons;
  query: string;
}

export function PageItem({ page, snippet, group, missing = [], icons, query }: Props): VNode {
  return (
    <>
      <PageLink page={page} href={snippet.link} />
      <p class="quiet facts">
        <SiteIcon site={page.site} icons={icons} />
        {formatResultMetadata(page, group).map((fact, index) => (
          <Fragment key={fact}>
            {index > 0 && " · "}
            <bdi>{fact}</bdi>
          </Fragment>
        ))}
      </p>
      <p class="passage" dir="auto">
        <Highlighted parts={snippet.parts} />
      </p>
      <PageTools
        page={page}
        query={query}
        target={{ pageIds: group.map(({ id }) => id) }}
        what={`${group.length > 1 ? `${formatCount(group.length, "page")}: ` : ""}${page.title || page.site}`}
      />
      <GroupLinks page={page} group={group} />
      {missing.length > 0 && (
        <p class="quiet missing" dir="auto">
          Without <s>{missing.join(", ")}</s>
        </p>
      )}
    </>
  );
}
