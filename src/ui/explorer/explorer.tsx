import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { serializeRoute, type ViewProps } from "../common/route.ts";
import { useRoute } from "../hooks/use-route.ts";
import { WeeklyBackup } from "../views/backup/weekly-backup.tsx";
import { AuthorsView, SitesView } from "../views/facets/facets-view.tsx";
import { HistoryView } from "../views/history/history-view.tsx";
import { IgnoredView } from "../views/ignored/ignored-view.tsx";
import { ImportView } from "../views/import/import-view.tsx";
import { JobNotices } from "../views/notices/job-notices.tsx";
import { Notices } from "../views/notices/notices.tsx";
import { PageView } from "../views/page/page-view.tsx";
import { NextView } from "../views/read-next/next-view.tsx";
import { SearchBox } from "../views/search/search-box.tsx";
import { SettingsView } from "../views/settings/settings-view.tsx";
import { SignInNotices } from "../views/sign-in/sign-in-notices.tsx";
import { TopicsView } from "../views/topics/topics-view.tsx";
import { Welcome } from "../views/welcome/welcome.tsx";
import "./explorer.css";

interface ViewEntry {
  title: string;
  Content(props: ViewProps): VNode;
  /** Whether it shows the query's answer. A search leaves any other view. */
  isQueried?: true;
}

/** Topics is the view with no name. */
const VIEWS = {
  "": { title: "Topics", Content: TopicsView, isQueried: true },
  history: { title: "History", Content: HistoryView, isQueried: true },
  sites: { title: "Sites", Content: SitesView, isQueried: true },
  authors: { title: "Authors", Content: AuthorsView, isQueried: true },
  next: { title: "Read next", Content: NextView, isQueried: true },
  import: { title: "Old history", Content: ImportView },
  page: { title: "Saved text", Content: PageView },
  ignored: { title: "Ignored", Content: IgnoredView },
  settings: { title: "Settings", Content: SettingsView },
  welcome: { title: "Welcome", Content: Welcome },
  "weekly-backup": { title: "Weekly backup", Content: WeeklyBackup },
} satisfies Record<string, ViewEntry>;

type ViewName = keyof typeof VIEWS;

export function Explorer(): VNode {
  const [route, navigate] = useRoute();
  const { q = "", show, sort } = route;
  const view = Object.hasOwn(VIEWS, route.view ?? "") ? ((route.view ?? "") as ViewName) : "";
  const { title, Content, isQueried }: ViewEntry = VIEWS[view];
  // Before any view gives a title of its own.
  useLayoutEffect(() => {
    document.title = [isQueried && q, view && title, "Wordtide"].filter(Boolean).join(" · ");
  }, [view, q]);

  // One burst of typing is one step for Back.
  const lastTyped = useRef<string>(undefined);
  const search = (next: string, isTyping: boolean): void => {
    const isBurst = isTyping && isQueried && lastTyped.current === q;
    navigate({ ...(isQueried ? route : { show, sort }), q: next }, isBurst ? "replace" : "push");
    lastTyped.current = isTyping ? next : undefined;
  };
  const link = (target: ViewName): VNode => (
    <a
      href={serializeRoute({ view: target, q, show, sort })}
      aria-current={view === target ? "page" : undefined}
    >
      {VIEWS[target].title}
    </a>
  );

  return (
    <>
      <header class="masthead">
        <button
          type="button"
          class="button unseen"
          onClick={() => document.querySelector("main")?.focus()}
        >
          Skip to the content
        </button>
        <h1>
          <a href={serializeRoute({})}>Wordtide</a>
        </h1>
        <nav aria-label="Views">
          {(["", "history", "sites", "authors", "next"] as const).map(link)}
        </nav>
        <SearchBox
          query={q}
          onChange={search}
          takesFocus={!view}
          hasRangeButtons={isQueried === true}
        />
        <nav aria-label="Setup">{(["ignored", "settings"] as const).map(link)}</nav>
      </header>
      <Notices>
        <SignInNotices maxCount={3} />
      </Notices>
      <JobNotices />
      <Content key={view} route={route} navigate={navigate} />
    </>
  );
}
