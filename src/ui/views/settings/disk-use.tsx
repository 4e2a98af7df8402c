import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { previewDeletion } from "../../../features/deletion/preview.ts";
import { measureSites, type SiteDiskUsage } from "../../../features/maintenance/disk-use.ts";
import { findSitePageIds } from "../../../storage/db/pages.ts";
import { formatBytes, formatCount } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useShowMore } from "../../hooks/use-show-more.tsx";
import { ForgetButton } from "../deletion/forget-button.tsx";

const INITIAL_SITE_COUNT = 5;

/** Measures again when `pageCount` falls, as after forgetting, but not for each page that is read. */
export function DiskUse({ pageCount }: { pageCount: number }): VNode {
  const [sites, setSites] = useState<SiteDiskUsage[]>([]);
  const [total, setTotal] = useState<number>();
  const [measuredCount, setMeasuredCount] = useState(pageCount);
  const lastCount = useRef(pageCount);
  useEffect(() => {
    if (pageCount !== lastCount.current + 1) setMeasuredCount(pageCount);
    lastCount.current = pageCount;
  }, [pageCount]);
  const { run, error } = useAction();
  useEffect(() => {
    let shouldInclude = true;
    setTotal(undefined);
    run(async () => {
      for await (const uses of measureSites()) {
        if (!shouldInclude) return;
        setSites(uses);
      }
      setTotal((await navigator.storage.estimate()).usage ?? 0);
    });
    return () => {
      shouldInclude = false;
    };
  }, [measuredCount]);
  const [shown, more] = useShowMore(sites, INITIAL_SITE_COUNT);

  return (
    <section class="card">
      <h2>Disk use</h2>
      <p class="quiet" role="status">
        {total === undefined
          ? "Measuring…"
          : `${formatBytes(total)} in all, with the word index. By site, the saved texts take:`}
      </p>
      <ul class="entries" aria-label="Disk use by site">
        {shown.map(({ site, pageCount, bytes }) => (
          <li key={site}>
            <div>
              <strong>{site}</strong>
              <p class="quiet">
                {formatBytes(bytes)} · {formatCount(pageCount, "page")}
              </p>
            </div>
            <ForgetButton
              label={`Forget ${site}`}
              plan={async (tx) =>
                previewDeletion(tx, {
                  pageIds: await findSitePageIds(tx, site),
                  label: site,
                  sites: [site],
                })
              }
            >
              Forget…
            </ForgetButton>
          </li>
        ))}
      </ul>
      {more}
      <ErrorMessage what="Disk use could not be measured" cause={error} />
    </section>
  );
}
