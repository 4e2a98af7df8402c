import { ArrowLeft } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isWebUrl } from "../../core/urls/normalize.ts";
import { getHost } from "../../core/urls/site.ts";
import type { CloudWord } from "../../features/aggregations/cloud.ts";
import { addClause } from "../../features/search/clauses.ts";
import { hasConditions, parseQuery } from "../../features/search/query.ts";
import { getExplorerUrl } from "../common/route.ts";
import { ScrollContext } from "../components/virtual-list.tsx";
import { Cloud } from "../views/cloud/cloud.tsx";
import { Notices } from "../views/notices/notices.tsx";
import { formatCloudCaption, formatCountCaption } from "../views/results/captions.ts";
import { Hints } from "../views/results/hints.tsx";
import { NothingFound } from "../views/results/nothing-found.tsx";
import { PageList } from "../views/results/page-list.tsx";
import { useOverview } from "../views/results/use-overview.ts";
import { Ranges, WEEK } from "../views/search/ranges.tsx";
import { SearchBox } from "../views/search/search-box.tsx";
import { SignInNotices } from "../views/sign-in/sign-in-notices.tsx";
import { ActiveTabStatus } from "./active-tab-status.tsx";
import { useActiveTab } from "./use-active-tab.ts";
import "./popup.css";

const CLOUD_WORDS = 30;
const RELATED_WORDS = 12;

export function Popup(): VNode {
  // A popup has no Back button of its own, so it keeps its own trail. Empty means the opening view.
  const [backStack, setTrail] = useState<string[]>([]);
  const query = backStack.at(-1) ?? WEEK;
  const [isTyping, setTyping] = useState(false);
  const change = (next: string, typing = false): void => {
    const earlier = typing && isTyping ? backStack.slice(0, -1) : backStack;
    setTrail(typing && next === "" && earlier.length === 0 ? [] : [...earlier, next]);
    setTyping(typing);
  };
  const [hasPickedRange, setPickedRange] = useState(false);
  const pickRange = (next: string): void => {
    setPickedRange(true);
    change(next);
  };
  const goBack = (): void => {
    setTrail(backStack.slice(0, -1));
    setTyping(false);
  };

  const listsPages = hasConditions(parseQuery(query));
  const words = !listsPages ? CLOUD_WORDS : isTyping ? 0 : RELATED_WORDS;
  const [live, increaseLimit] = useOverview(query, { words, listsPages });
  const tab = useActiveTab();
  const main = useRef<HTMLElement>(null);
  const overview = live.value;
  const isNarrowed = overview !== undefined && hasConditions(overview.query);
  const narrowedBy = ({ label }: CloudWord): string => addClause(query, "topic", label);
  const cloud = (words: CloudWord[], height: number): VNode => (
    <Cloud
      subject={overview?.queryText ?? ""}
      words={words}
      height={height}
      linkTo={(word) => getExplorerUrl({ q: narrowedBy(word) })}
      onChoose={(word) => change(narrowedBy(word))}
    />
  );

  return (
    <div class="popup">
      <header>
        <h1 class="unseen">Wordtide</h1>
        <div class="row">
          {isNarrowed && (
            <button type="button" class="icon" aria-label="Back" onClick={goBack}>
              <ArrowLeft size={18} aria-hidden="true" />
            </button>
          )}
          <SearchBox
            query={query}
            onChange={change}
            takesFocus
            hasRangeButtons
            dropsRange={!hasPickedRange}
          />
        </div>
        <div class="row apart">
          <Ranges query={query} onChange={pickRange} />
          <a class="open-explorer" href={getExplorerUrl({ q: query })}>
            Open explorer
          </a>
        </div>
      </header>
      <main ref={main} key={isNarrowed && backStack.length} aria-busy={live.isLoading}>
        <Hints live={live} onChange={change} />
        {overview?.matchCount === 0 && (
          <NothingFound overview={overview} onChange={change} onIncreaseLimit={increaseLimit} />
        )}
        {overview && overview.matchCount > 0 && !isNarrowed && cloud(overview.cloud, 380)}
        {overview && overview.matchCount > 0 && isNarrowed && (
          <>
            {!isTyping && overview.matchCount > 1 && overview.cloud.length > 0 && (
              <>
                <h2 class="caption">{formatCloudCaption(overview.queryText)}</h2>
                {cloud(overview.cloud, 120)}
              </>
            )}
            <h2 class="caption">{formatCountCaption(overview)}</h2>
            <ScrollContext.Provider value={main}>
              <PageList
                key={overview.queryText}
                overview={overview}
                onIncreaseLimit={increaseLimit}
              />
            </ScrollContext.Provider>
          </>
        )}
      </main>
      <Notices>
        {tab && (
          <SignInNotices
            maxCount={1}
            preferredHost={isWebUrl(tab.url) ? getHost(tab.url) : undefined}
          />
        )}
      </Notices>
      <ActiveTabStatus tab={tab} />
    </div>
  );
}
