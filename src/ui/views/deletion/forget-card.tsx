import type { VNode } from "preact";
import { HOUR_MS } from "../../../core/time/days.ts";
import { previewDeletion, previewQueryDeletion } from "../../../features/deletion/preview.ts";
import type { Settings } from "../../../storage/db/settings.ts";
import { Switch } from "../../components/switch.tsx";
import { ForgetButton } from "./forget-button.tsx";
import { RetentionForm } from "./retention-form.tsx";

const RANGES = { Today: "after:today", "The last week": "after:7d", Everything: "" };

export function ForgetCard({ settings }: { settings: Settings }): VNode {
  return (
    <section class="card">
      <h2>Forget</h2>
      <p class="quiet">
        You see the count first, and can undo for a few seconds. To forget a site, a topic or any
        other time, search for it and choose the bin above the list.
      </p>
      <div class="row field">
        <ForgetButton
          label="Forget the last hour"
          plan={(tx) =>
            previewDeletion(tx, {
              from: Date.now() - HOUR_MS,
              until: Date.now(),
              label: "the last hour",
            })
          }
        >
          The last hour…
        </ForgetButton>
        {Object.entries(RANGES).map(([name, query]) => (
          <ForgetButton
            key={name}
            label={`Forget ${name.toLowerCase()}`}
            plan={(tx) => previewQueryDeletion(tx, query, name.toLowerCase())}
          >
            {name}…
          </ForgetButton>
        ))}
      </div>
      <Switch name="mirrorsHistory" settings={settings}>
        When I delete history in the browser, forget the same visits here
      </Switch>
      <RetentionForm keptDays={settings.keptDays} />
    </section>
  );
}
