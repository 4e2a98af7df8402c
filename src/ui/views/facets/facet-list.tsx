// The sites or the authors of a selection. A click narrows it to one.

import type { VNode } from "preact";
import type { Facet } from "../../../features/aggregations/facets.ts";
import {
  addClause,
  getSelectedFacet,
  replaceFacetClause,
} from "../../../features/search/clauses.ts";
import type { FacetField } from "../../../features/search/facet-cache.ts";
import { type Route, serializeRoute } from "../../common/route.ts";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import "./facets.css";

const VISIBLE_COUNT = 5;

export const FACET_VIEWS = {
  site: { view: "sites", title: "Sites", everything: "Everything from this site" },
  author: { view: "authors", title: "Authors", everything: "Everything by this author" },
};

interface Props {
  kind: FacetField;
  facet: Facet;
  route: Route;
}

export function FacetList({ kind, facet: { sources, unnamed }, route }: Props): VNode {
  const { view, title, everything } = FACET_VIEWS[kind];
  const shown = sources.slice(0, unnamed > 0 ? VISIBLE_COUNT - 1 : VISIBLE_COUNT);
  const icons = useIcons(kind === "site" ? shown.map(({ name }) => name) : []);
  const chosen = getSelectedFacet(route.q ?? "", kind);
  const alone = addClause("", kind, chosen ?? "");
  const most = shown[0]?.pageIds.length ?? 1;
  return (
    <section class="facet">
      <div class="row apart">
        <h2 class="caption">{title}</h2>
        {chosen && route.q !== alone ? (
          <a class="all-sources" href={serializeRoute({ ...route, q: alone })}>
            {everything}
          </a>
        ) : (
          sources.length > shown.length && (
            <a class="all-sources" href={serializeRoute({ ...route, view })}>
              All {sources.length.toLocaleString()} {view}
            </a>
          )
        )}
      </div>
      <ol aria-label={title}>
        {shown.map(({ name, pageIds }) => (
          <li key={name} style={{ "--share": `${(pageIds.length / most) * 100}%` }}>
            {kind === "site" && <SiteIcon site={name} icons={icons} />}
            <a
              class="facet-name"
              href={serializeRoute({ ...route, q: replaceFacetClause(route.q ?? "", kind, name) })}
              dir="auto"
            >
              {name}
            </a>
            <span class="quiet">{pageIds.length.toLocaleString()}</span>
          </li>
        ))}
        {unnamed > 0 && (
          <li class="quiet">
            No {kind} found <span>{unnamed.toLocaleString()}</span>
          </li>
        )}
      </ol>
    </section>
  );
}
