// The sites of the old history, for the user to untick before any of it comes in.

import { sum } from "d3-array";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hash52 } from "../../../core/ml/hash.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { createTextMatcher } from "../../../features/search/url-status.ts";
import { formatCount } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { ScrollContext, useVirtualRows, VirtualList } from "../../components/virtual-list.tsx";
import { runJob } from "../../hooks/jobs.ts";
import { useAction } from "../../hooks/use-action.ts";
import type { HistoryScan, HistorySite } from "./scan-history.ts";

const ROW_HEIGHT = 30;

/** Takes the hashes of the sites that were unticked for an import that was interrupted. */
export function SiteChoice({ untickedBefore }: { untickedBefore: number[] }): VNode {
  const [scan, setScan] = useState<HistoryScan>();
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [find, setFind] = useState("");
  const scroller = useRef<HTMLDivElement>(null);
  const { run, error } = useAction();
  useEffect(() => {
    run(async () => {
      const found = await (await import("./scan-history.ts")).scanBrowserHistory();
      const before = new Set(untickedBefore);
      const excluded = found.sites.filter(
        (historySite) => historySite.isLikelyPrivate || before.has(hash52(historySite.site)),
      );
      setUnticked(new Set(excluded.map(({ site }) => site)));
      setScan(found);
    });
  }, []);
  if (error) return <ErrorMessage what="The browser’s history could not be read" cause={error} />;
  if (!scan) {
    return (
      <label class="row field quiet" aria-busy="true">
        <progress /> Looking through your history…
      </label>
    );
  }
  const { sites } = scan;
  if (sites.length === 0) return <p class="field">{explainEmptyScan(scan)}</p>;

  const matchesFilter = createTextMatcher(find);
  const shown = find ? sites.filter(({ site }) => matchesFilter(site)) : sites;
  const ticked = sites.filter(({ site }) => !unticked.has(site));
  const tick = (historySites: HistorySite[], isTicked: boolean): void => {
    const changed = new Set(historySites.map(({ site }) => site));
    setUnticked(isTicked ? unticked.difference(changed) : unticked.union(changed));
  };
  const start = (): Promise<void> =>
    runJob("import", "The import has stopped", async (report, signal) => {
      await sendMessage("changeSettings", {
        untickedSites: [...unticked].map((site) => hash52(site)),
      });
      const { importHistory } = await import("./import-history.ts");
      return importHistory(scan, unticked, report, signal);
    });
  return (
    <>
      <p class="field">
        A title cannot show that a page was private, so untick any site that should stay out.
        History is imported once: a site that you untick cannot be added later.
      </p>
      <div class="row field">
        <input
          type="search"
          aria-label="Find a site"
          placeholder="Find a site"
          value={find}
          onInput={({ currentTarget }) => setFind(currentTarget.value)}
        />
        <button type="button" class="pill" onClick={() => tick(shown, true)}>
          Tick {find ? "these" : "all"}
        </button>
        <button type="button" class="pill" onClick={() => tick(shown, false)}>
          Untick {find ? "these" : "all"}
        </button>
      </div>
      <div ref={scroller} class="site-choice">
        <ScrollContext.Provider value={scroller}>
          <Sites sites={shown} unticked={unticked} onTick={tick} />
        </ScrollContext.Provider>
      </div>
      <div class="row field">
        <button type="button" class="button primary" disabled={ticked.length === 0} onClick={start}>
          Import{" "}
          {formatCount(
            sum(ticked, ({ pageCount }) => pageCount),
            "page",
          )}
        </button>
        <p class="quiet">
          from {ticked.length.toLocaleString()} of {formatCount(sites.length, "site")}
        </p>
      </div>
    </>
  );
}

function explainEmptyScan({ denyReasons }: HistoryScan): string {
  if (denyReasons.has("not-allowed"))
    return "You save only the sites that you allow, and none of your earlier pages is on one. Allow some in the settings, or switch that off.";
  return denyReasons.size > 0
    ? "All your earlier pages look private, or are covered by a rule."
    : "The browser has no earlier pages to import.";
}

interface Props {
  sites: HistorySite[];
  unticked: ReadonlySet<string>;
  onTick(sites: HistorySite[], isTicked: boolean): void;
}

function Sites({ sites, unticked, onTick }: Props): VNode {
  const getRow = (historySite: HistorySite): VNode => (
    <label class="switch">
      <input
        type="checkbox"
        value={historySite.site}
        checked={!unticked.has(historySite.site)}
        onChange={({ currentTarget }) => onTick([historySite], currentTarget.checked)}
      />
      {historySite.site}
      <span class="quiet">
        {historySite.isLikelyPrivate && "may be private · "}
        {formatCount(historySite.pageCount, "page")}
      </span>
    </label>
  );
  return (
    <VirtualList
      rows={useVirtualRows(sites.length, ROW_HEIGHT)}
      label="Sites to import"
      class="site-ticks"
      rowAt={(index) => sites[index] && [sites[index].site, getRow(sites[index])]}
    />
  );
}
