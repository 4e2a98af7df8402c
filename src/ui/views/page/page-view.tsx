// One page as it was saved. Nothing here needs its site.

import { greatest } from "d3-array";
import { ExternalLink } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sendMessage } from "../../../features/messages/send.ts";
import {
  type PageDetails,
  readPageDetails,
} from "../../../features/recommendations/page-details.ts";
import { addClause } from "../../../features/search/clauses.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { serializeRoute, type ViewProps } from "../../common/route.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { ErrorMessage } from "../../components/error-message.tsx";
import { getDisplayTitle, PageLink } from "../../components/page-link.tsx";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { formatChangeReason } from "../results/captions.ts";
import { formatVisitMetadata } from "../results/result-metadata.ts";
import { RelatedPages } from "./related-pages.tsx";
import { SavedText } from "./saved-text.tsx";
import "./page.css";

export function PageView({ route: { page: id, q = "" } }: ViewProps): VNode {
  const {
    value: details,
    error,
    isLoading,
  } = useLiveQuery((tx) => readPageDetails(tx, Number(id)), [id ?? ""]);
  return (
    <View class="page-view" isBusy={isLoading}>
      <ErrorMessage what="The page could not be read" cause={error} />
      {details && <PageContent key={details.page.id} story={details} query={q} />}
      {!details && !isLoading && !error && (
        <div class="empty">
          <h2>This page is not saved</h2>
          <p class="quiet">It has been forgotten, or this link is from another browser.</p>
          <a href={serializeRoute({ q })}>Back to your topics</a>
        </div>
      )}
    </View>
  );
}

function PageContent({ story, query }: { story: PageDetails; query: string }): VNode {
  const { page, pieces } = story;
  const icons = useIcons([page.site]);
  useEffect(() => {
    document.title = `${getDisplayTitle(page)} · Wordtide`;
  }, [page.title, query]);
  useEffect(() => {
    // A search leads to its snippet, unless Back has a place to return to.
    if (history.state || parseQuery(query).words.length === 0) return;
    const distinctMarks = (block: Element): number =>
      new Set([...block.querySelectorAll("mark")].map((mark) => mark.textContent.toLowerCase()))
        .size;
    const best = greatest(document.querySelectorAll(".saved-text :has(> mark)"), distinctMarks);
    if (best && best.getBoundingClientRect().bottom > innerHeight)
      best.scrollIntoView({ block: "center" });
  }, []);
  return (
    <>
      <article>
        <header>
          <a
            class="with-icon"
            href={serializeRoute({ view: "sites", q: addClause("", "site", page.site) })}
          >
            <SiteIcon site={page.site} icons={icons} />
            {page.site}
          </a>
          <h2 class="page-title" dir="auto">
            {getDisplayTitle(page)}
          </h2>
          <p class="quiet byline">
            {page.authors.map((name) => (
              <a
                key={name}
                href={serializeRoute({ view: "authors", q: addClause("", "author", name) })}
                dir="auto"
              >
                {name}
              </a>
            ))}
            <span>{formatVisitMetadata(page).join(" · ")}</span>
          </p>
          <div class="row">
            <PageLink page={page} class="button with-icon">
              <ExternalLink size={14} aria-hidden="true" />
              Open the original
            </PageLink>
            <ActionButton
              work={() =>
                sendMessage("forget", { pageIds: [page.id], label: getDisplayTitle(page) })
              }
            >
              Forget
            </ActionButton>
          </div>
          {page.changing && (
            <div class="row">
              <p class="quiet">
                Ignored, so search leaves it out. {formatChangeReason(page.changing)}.
              </p>
              <ActionButton work={() => sendMessage("alwaysKeep", page.id)}>
                Always keep
              </ActionButton>
            </div>
          )}
        </header>
        <SavedText page={page} pieces={pieces} query={query} />
      </article>
      <RelatedPages story={story} />
    </>
  );
}
