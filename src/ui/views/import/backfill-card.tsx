import type { VNode } from "preact";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import { previewDeletion } from "../../../features/deletion/preview.ts";
import {
  countPendingFetches,
  listFailedFetches,
} from "../../../features/transfer/import/fetch-queue.ts";
import { readPages } from "../../../storage/db/pages.ts";
import type { Settings } from "../../../storage/db/settings.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { ErrorMessage } from "../../components/error-message.tsx";
import { PageLink } from "../../components/page-link.tsx";
import { useVirtualRows, VirtualList } from "../../components/virtual-list.tsx";
import { isRunning, useJobs } from "../../hooks/jobs.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { ForgetButton } from "../deletion/forget-button.tsx";
import { setBackfillJob } from "./backfill-job.ts";

const ROW_HEIGHT = 66;

export function BackfillCard({ rereading }: Pick<Settings, "rereading">): VNode {
  const { value, error, isLoading } = useLiveQuery((tx) =>
    Promise.all([countPendingFetches(tx), listFailedFetches(tx)]),
  );
  const [awaited, unreachable = []] = value ?? [];
  // The job learns of the setting by itself, and may do so later than this card.
  const isPaused = !isRunning(useJobs().reread) && rereading?.isPaused;
  return (
    <section class="card reread" aria-busy={isLoading}>
      <h2>Read them again</h2>
      <ErrorMessage what="The waiting pages could not be counted" cause={error} />
      {awaited === undefined ? null : awaited === 0 ? (
        <p class="quiet">No page is waiting for its text.</p>
      ) : (
        <>
          <p class="quiet">
            {formatCount(awaited, "page")} {awaited === 1 ? "has" : "have"} only a title
            {unreachable.length > 0 &&
              `, ${unreachable.length.toLocaleString()} of them tried already`}
            . Wordtide can ask for the text, most visited first.
          </p>
          <p class="field">
            This asks each site for those pages and for its robots.txt, without your cookies: the
            sites see your IP address, your browser and which pages you ask for.
          </p>
          <div class="row field">
            {!rereading && (
              <ActionButton
                look="primary"
                work={() => setBackfillJob({ startedAt: Date.now(), isPaused: false })}
              >
                Read them again
              </ActionButton>
            )}
            {isPaused && (
              <ActionButton
                look="primary"
                work={() => setBackfillJob({ ...rereading, isPaused: false })}
              >
                Resume
              </ActionButton>
            )}
            {isPaused && <ActionButton work={() => setBackfillJob(null)}>Stop</ActionButton>}
            {rereading && <p class="quiet">{isPaused ? "Paused." : "Under way."}</p>}
          </div>
        </>
      )}
      {unreachable.length > 0 && <UnreachablePages ids={unreachable} />}
    </section>
  );
}

function UnreachablePages({ ids }: { ids: number[] }): VNode {
  const rows = useVirtualRows(ids.length, ROW_HEIGHT);
  const shown = ids.slice(rows.from, rows.to);
  const { value: pages = [] } = useLiveQuery((tx) => readPages(tx, shown), shown);
  return (
    <>
      <div class="row apart">
        <h3 class="caption">
          {formatCount(ids.length, "page")} not read, to be tried again on the next run
        </h3>
        <ForgetButton
          plan={(tx) => previewDeletion(tx, { pageIds: ids, label: "unreachable pages" })}
        >
          Forget these…
        </ForgetButton>
      </div>
      <VirtualList
        rows={rows}
        label="Unreachable pages"
        class="unreachable"
        rowAt={(index) => {
          const page = pages.find(({ id }) => id === ids[index]);
          return (
            page && [
              page.id,
              <>
                <PageLink page={page}>{formatDisplayUrl(page.address)}</PageLink>
                <p class="quiet">{page.failure?.cause}</p>
              </>,
            ]
          );
        }}
      />
    </>
  );
}
