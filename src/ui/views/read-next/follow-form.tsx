import { groupSort } from "d3-array";
import type { VNode } from "preact";
import { LINK_REGIONS, type LinkRegion } from "../../../core/links/link.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { isRunning, runJob, useJobs } from "../../hooks/jobs.ts";

const REGION_LABELS: Record<LinkRegion, string> = {
  main: "the main text",
  repeated: "lists",
  navigation: "navigation",
};
const SITES_OFFERED = 8;

interface Props {
  subject: string;
  pages: Page[];
  onStart(topic: string): void;
}

export function FollowForm({ subject, pages, onStart }: Props): VNode {
  const isBusy = isRunning(useJobs().follow);
  const homes = groupSort(
    pages,
    ({ length }) => -length,
    ({ address }) => new URL(address).origin,
  )
    .slice(0, SITES_OFFERED)
    .map((origin) => origin.replace("https://", ""));
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const asked = {
      label: `${form.get("topic")}`.trim(),
      site: `${form.get("site")}`.trim(),
      budget: Number(form.get("budget")),
      depth: Number(form.get("depth")),
      places: form.getAll("place") as LinkRegion[],
    };
    onStart(asked.label);
    runJob("follow", "Wordtide could not follow the topic", async (report, signal) =>
      (await import("./follow-topic.ts")).followTopic(asked, report, signal),
    );
  };
  return (
    <form class="card follow" onSubmit={onSubmit}>
      <h2>Follow a topic on a site</h2>
      <p class="quiet">
        Wordtide goes from link to link, and suggests the pages that are on the topic. They do not
        count as read.
      </p>
      <div class="field">
        <label>
          Topic: one word or phrase{" "}
          <input name="topic" dir="auto" required maxLength={100} defaultValue={subject} />
        </label>
        <label>
          Site, or a page to start from
          <input
            name="site"
            required
            list="homes"
            spellcheck={false}
            placeholder="wiki.example"
            defaultValue={subject ? homes[0] : ""}
          />
        </label>
        <label>
          Pages, at most{" "}
          <input name="budget" type="number" required min={1} max={500} defaultValue={40} />
        </label>
        <label>
          Links deep, at most{" "}
          <input name="depth" type="number" required min={1} max={10} defaultValue={5} />
        </label>
        <datalist id="homes">
          {homes.map((home) => (
            <option key={home} value={home} />
          ))}
        </datalist>
      </div>
      <fieldset>
        <legend>Follow links in</legend>
        {LINK_REGIONS.map((region) => (
          <label key={region} class="switch">
            <input type="checkbox" name="place" value={region} defaultChecked />
            {REGION_LABELS[region]}
          </label>
        ))}
      </fieldset>
      <p class="quiet">
        This asks the site for its robots.txt and about one page a second, without your cookies. The
        site sees your IP address, your browser and those pages.
      </p>
      <button type="submit" class="button primary" disabled={isBusy}>
        Follow this topic on this site
      </button>
    </form>
  );
}
