import type { VNode } from "preact";
import { readSettings } from "../../../storage/db/settings.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { View } from "../../components/view.tsx";
import { isRunning, useJobs } from "../../hooks/jobs.ts";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { BackfillCard } from "./backfill-card.tsx";
import { SiteChoice } from "./site-choice.tsx";
import "./import.css";

export function ImportView(): VNode {
  const { value: settings, error, isLoading } = useLiveQuery(readSettings);
  const isImporting = isRunning(useJobs().import);
  return (
    <View class="cards" isBusy={isLoading}>
      <ErrorMessage what="Your old history could not be read" cause={error} />
      {settings && (
        <>
          <section class="card">
            <h2>Import your history</h2>
            <p class="quiet">
              Titles, addresses and visit times from before you installed Wordtide. Nothing is sent
              anywhere.
            </p>
            {settings.importedFrom === 0 ? (
              <p class="field">Your earlier history has been imported.</p>
            ) : isImporting ? (
              <p class="field">Importing. Your topics are filling already.</p>
            ) : (
              <SiteChoice untickedBefore={settings.untickedSites} />
            )}
          </section>
          {!isImporting && <BackfillCard rereading={settings.rereading} />}
        </>
      )}
    </View>
  );
}
