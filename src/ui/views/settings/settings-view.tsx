import type { VNode } from "preact";
import { readCommonWords } from "../../../features/aggregations/common-words.ts";
import { createTextMatcher } from "../../../features/search/url-status.ts";
import { countPages } from "../../../storage/index/reader.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { FilterInput } from "../../components/filter-input.tsx";
import { ImportOffer } from "../../components/import-offer.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { BackupCard } from "../backup/backup-card.tsx";
import { ForgetCard } from "../deletion/forget-card.tsx";
import { IgnoreLists, readIgnoreLists } from "../ignored/ignore-lists.tsx";
import { CommonWords } from "./common-words.tsx";
import { DiskUse } from "./disk-use.tsx";
import { HiddenTopics } from "./hidden-topics.tsx";
import { IndexHealth } from "./index-health.tsx";
import { TemplateTags } from "./template-tags.tsx";
import "./settings.css";

/** Each with the words by which people may look for it. */
const SECTIONS = {
  Backup: "back up restore export move weekly file download",
  "Old history": "import browser earlier read again fetch spider unreachable",
  Forget: "delete erase clear browser history retention keep period everything privacy",
  "Disk use": "space size storage sites",
  Ignoring:
    "ignored ignore rules block exclude private privacy default allowed changing sites signed in public",
  Cloud: "hidden words topics common cutoff maximum frequency",
  Advanced: "templates tags word index check repair",
};

type Section = keyof typeof SECTIONS;

export function SettingsView({ route, navigate }: ViewProps): VNode {
  const { find = "" } = route;
  const matchesFilter = createTextMatcher(find);
  const named = (Object.keys(SECTIONS) as Section[]).filter((name) =>
    matchesFilter(`${name}|${SECTIONS[name]}`),
  );
  // What names no setting may be an entry in one of the lists.
  const entry = named.length > 0 ? "" : find;
  const shown: Section[] = entry ? ["Ignoring", "Cloud"] : named;
  const {
    value: lists,
    error,
    isLoading,
  } = useLiveQuery((tx) => readIgnoreLists(tx, entry), [entry]);
  // By itself, so that a damaged index leaves the other settings, and its repair, within reach.
  const indexed = useLiveQuery((tx) => Promise.all([readCommonWords(tx), countPages(tx)]));
  const [words = [], pageCount = 0] = indexed.value ?? [];
  const settings = lists?.settings;

  const cards: Record<Section, VNode | undefined> = {
    Backup: settings && <BackupCard settings={settings} />,
    "Old history": (
      <section class="card">
        <h2>Old history</h2>
        <p class="quiet">Bring in what you read before Wordtide, and fetch its text.</p>
        <div class="row field">
          <ImportOffer>
            {settings?.importedFrom === 0 ? "Read old pages again" : undefined}
          </ImportOffer>
        </div>
      </section>
    ),
    Forget: settings && <ForgetCard settings={settings} />,
    "Disk use": indexed.isLoading ? undefined : <DiskUse pageCount={pageCount} />,
    Ignoring: lists && <IgnoreLists {...lists} />,
    Cloud: settings && (
      <>
        <HiddenTopics labels={settings.hiddenTopics} find={entry} />
        {!entry && (
          <CommonWords percent={settings.cutoffPercent} words={words} pageCount={pageCount} />
        )}
      </>
    ),
    Advanced: (
      <>
        {settings && <TemplateTags tags={settings.leftOutTags} />}
        <IndexHealth />
      </>
    ),
  };
  return (
    <View class="cards" isBusy={isLoading || indexed.isLoading}>
      <FilterInput label="Find a setting or an entry" route={route} navigate={navigate} />
      <nav class="row tight" aria-label="Settings">
        {Object.keys(SECTIONS).map((name) => (
          <button
            key={name}
            type="button"
            class="pill"
            aria-pressed={find === name}
            onClick={() => navigate({ ...route, find: find === name ? "" : name })}
          >
            {name}
          </button>
        ))}
      </nav>
      <ErrorMessage what="The settings could not be read" cause={error ?? indexed.error} />
      {Object.entries(cards).map(([name, card]) => (
        // Hidden and not removed, so that a backup or a check that is under way goes on.
        <div key={name} class="section" hidden={!shown.includes(name as Section)}>
          {card}
        </div>
      ))}
    </View>
  );
}
