// The ways on from a saved page.

import type { VNode } from "preact";
import type { PageDetails } from "../../../features/recommendations/page-details.ts";
import { addClause } from "../../../features/search/clauses.ts";
import { unpackPhrases } from "../../../storage/db/keyphrases.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { formatTime } from "../../common/format.ts";
import { serializeRoute } from "../../common/route.ts";
import { getDisplayTitle, getSavedTextUrl } from "../../components/page-link.tsx";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";

const TOPIC_COUNT = 12;

export function RelatedPages({
  story: { page, similar, before, after },
}: {
  story: PageDetails;
}): VNode {
  const topics = unpackPhrases(page).slice(0, TOPIC_COUNT);
  return (
    <div class="connections">
      {topics.length > 0 && (
        <section>
          <h2 class="caption">Topics</h2>
          <ul class="tags" aria-label="Topics">
            {topics.map(({ key, label }) => (
              <li key={key}>
                <a href={serializeRoute({ q: addClause("", "topic", label) })} dir="auto">
                  {label}
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <ShortList label="Similar pages" entries={similar.map((page) => ({ page }))} />
      <ShortList
        label="Read just before"
        note={formatTime(page.visits.at(-1) ?? 0)}
        entries={before}
      />
      <ShortList label="Read just after" entries={after} />
    </div>
  );
}

function ShortList({
  label,
  note,
  entries,
}: {
  label: string;
  note?: string;
  entries: { page: Page; time?: number }[];
}): VNode | null {
  const icons = useIcons(entries.map(({ page }) => page.site));
  if (entries.length === 0) return null;
  return (
    <section>
      <h2 class="caption">
        {label} {note}
      </h2>
      <ol class="short-list" aria-label={label}>
        {entries.map(({ page, time }) => (
          <li key={page.id}>
            <SiteIcon site={page.site} icons={icons} />
            <a href={getSavedTextUrl(page)} dir="auto">
              {getDisplayTitle(page)}
            </a>
            <p class="quiet">
              {page.site}
              {time && ` · ${formatTime(time)}`}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
