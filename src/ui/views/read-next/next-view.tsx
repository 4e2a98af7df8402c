import type { VNode } from "preact";
import browser from "webextension-polyfill";
import {
  type Recommendations,
  readRecommendations,
} from "../../../features/recommendations/recommend-links.ts";
import { getQuerySubjects } from "../../../features/search/clauses.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { StickySidebar } from "../../components/sticky-sidebar.tsx";
import { useRemoval } from "../../components/use-removal.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { Ranges } from "../search/ranges.tsx";
import { FollowForm } from "./follow-form.tsx";
import { CrawlResults, Links } from "./suggestions.tsx";
import "./next.css";

/** The browser also knows of pages that were opened and not saved, or saved and then forgotten. */
async function removeVisited({ links, finds, pages }: Recommendations): Promise<Recommendations> {
  const urls = [...links.map(({ link }) => link.url), ...finds.map(({ url }) => url)];
  const visits = await Promise.all(urls.map((url) => browser.history.getVisits({ url })));
  const opened = new Set(urls.filter((_, index) => visits[index]?.length));
  return {
    pages,
    links: links.filter(({ link }) => !opened.has(link.url)),
    finds: finds.filter(({ url }) => !opened.has(url)),
  };
}

export function NextView({ route, navigate }: ViewProps): VNode {
  const { q = "" } = route;
  const live = useLiveQuery((tx) => readRecommendations(tx, q), [q], removeVisited);
  const reads = live.value;
  const { remove, notice } = useRemoval({ outcome: "dismissed" });
  const subject = getQuerySubjects(q).join(" ");
  const showFinds = (topic: string): void => {
    if (q && q !== topic && topic !== subject) navigate({ ...route, q: topic });
    // The progress is at the top.
    scrollTo(0, 0);
  };
  return (
    <View class="wide" isBusy={live.isLoading}>
      <div class="panels">
        <section>
          <div class="row apart panel-head">
            <h2 class="page-count">Read next{subject && ` on ${subject}`}</h2>
            <Ranges query={q} onChange={(next) => navigate({ ...route, q: next })} />
          </div>
          <ErrorMessage what="The suggestions could not be read" cause={live.error} />
          {reads && reads.finds.length > 0 && (
            <CrawlResults finds={reads.finds} onDismiss={remove} />
          )}
          {reads && reads.links.length > 0 && (
            <Links links={reads.links} query={q} onDismiss={remove} />
          )}
          {reads && reads.links.length + reads.finds.length === 0 && (
            <div class="empty">
              <h2>Nothing to suggest yet</h2>
              <p class="quiet">
                The best links on {q ? "these pages" : "the pages that you read"} appear here, if
                you have not opened them.
              </p>
            </div>
          )}
          {notice}
        </section>
        <StickySidebar>
          {reads && !live.isLoading && (
            <FollowForm key={q} subject={subject} pages={reads.pages} onStart={showFinds} />
          )}
        </StickySidebar>
      </div>
    </View>
  );
}
