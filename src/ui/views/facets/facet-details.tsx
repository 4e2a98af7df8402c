// One site or author.

import type { VNode } from "preact";
import type { Facet } from "../../../features/aggregations/facets.ts";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { addClause } from "../../../features/search/clauses.ts";
import type { FacetField } from "../../../features/search/facet-cache.ts";
import { serializeRoute, type ViewProps } from "../../common/route.ts";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import { CloudPanel } from "../cloud/cloud-panel.tsx";
import { formatCountCaption } from "../results/captions.ts";
import { FACET_VIEWS, FacetList } from "./facet-list.tsx";
import { TemplateStatsCard } from "./template-stats.tsx";

interface Props extends ViewProps {
  kind: FacetField;
  name: string;
  overview: Overview;
  /** A site's authors, or an author's sites. */
  facet: Facet | undefined;
}

export function FacetDetails({ kind, name, overview, facet, route, navigate }: Props): VNode {
  const icons = useIcons(kind === "site" ? [name] : []);
  const alone = addClause("", kind, name);
  return (
    <>
      <div class="row apart panel-head portrait-head">
        <h2 class="with-icon">
          {kind === "site" && <SiteIcon site={name} icons={icons} />}
          <bdi>{name}</bdi>
        </h2>
        <div class="row">
          {route.q !== alone && (
            <a class="button" href={serializeRoute({ ...route, q: alone })}>
              {FACET_VIEWS[kind].everything}
            </a>
          )}
          {overview.matchCount > 0 && (
            <a class="button" href={serializeRoute({ ...route, view: undefined })}>
              See {formatCountCaption(overview).toLowerCase()}
            </a>
          )}
        </div>
      </div>
      {overview.matchCount > 0 ? (
        <>
          <CloudPanel overview={overview} height={300} route={route} navigate={navigate} />
          {facet && (
            <FacetList kind={kind === "site" ? "author" : "site"} facet={facet} route={route} />
          )}
        </>
      ) : (
        <p class="quiet">No page with topics matches.</p>
      )}
      {kind === "site" && <TemplateStatsCard site={name} />}
    </>
  );
}
