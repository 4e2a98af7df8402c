import type { VNode } from "preact";
import { COVERAGE_TARGET } from "../../../core/templates/template-stats.ts";
import {
  readSample,
  readSiteTemplateStats,
} from "../../../features/aggregations/site-templates.ts";
import { runReadTransaction } from "../../../storage/db/database.ts";
import { formatCount, formatPercent } from "../../common/format.ts";
import { saveFile } from "../../common/save-file.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { PageLink } from "../../components/page-link.tsx";
import { RebuildProgress } from "../../components/rebuild-progress.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { createCsvBlob, formatCsvLines } from "../export/csv.ts";

const SAMPLE_REASONS = { template: "stands for its template", random: "drawn at random" };

async function saveSample(site: string): Promise<void> {
  const sample = await runReadTransaction((tx) => readSample(tx, site));
  const rows = sample.map(([{ rank, why }, { address, title, kind }]) => [
    address,
    title,
    kind,
    `${rank + 1}`,
    SAMPLE_REASONS[why],
  ]);
  await saveFile(
    `${site}-sample.csv`,
    createCsvBlob(["address", "title", "kind", "template", "why"], [formatCsvLines(rows)]),
  );
}

export function TemplateStatsCard({ site }: { site: string }): VNode {
  const {
    value: templateStats,
    error: readError,
    isLoading,
  } = useLiveQuery((tx) => readSiteTemplateStats(tx, site), [site]);
  const { run, error } = useAction();
  return (
    <section class="census" aria-busy={isLoading}>
      <h2 class="caption">What the site is made of</h2>
      <RebuildProgress />
      {templateStats?.pageCount === 0 && (
        <p class="quiet">No page of this site has been read in full.</p>
      )}
      {templateStats && templateStats.pageCount > 0 && (
        <>
          <p class="quiet">
            {formatCount(templateStats.templates.length, "template")} among{" "}
            {formatCount(templateStats.pageCount, "page")}.
            {templateStats.templates.length > 1 &&
              ` ${templateStats.coveringMost.toLocaleString()} ${templateStats.coveringMost === 1 ? "covers" : "cover"} ${formatPercent(COVERAGE_TARGET)} or more.`}
          </p>
          <table aria-label="Templates">
            <thead>
              <tr>
                <th scope="col">Template</th>
                <th scope="col">Pages</th>
                <th scope="col">Share</th>
                <th scope="col">Example</th>
              </tr>
            </thead>
            <tbody>
              {templateStats.templates.map(({ kind, pageCount, share, example }, rank) => (
                <tr key={example?.id}>
                  <th scope="row">
                    {rank + 1}. {kind}
                  </th>
                  <td>{pageCount.toLocaleString()}</td>
                  <td>{formatPercent(share)}</td>
                  <td>{example && <PageLink page={example} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div class="row">
            <button type="button" class="button" onClick={() => run(() => saveSample(site))}>
              Save sample as CSV
            </button>
            <p class="quiet">
              {formatCount(templateStats.sampleSize, "page")}: one of each template, and a random
              tenth.
            </p>
          </div>
        </>
      )}
      <ErrorMessage what="The census could not be read" cause={readError ?? error} />
    </section>
  );
}
