// A changed setting, with the work that it brings about.

import { computePhraseKey } from "../../core/text/tokens.ts";
import type { Transaction } from "../../storage/db/schema.ts";
import { readSettings, type Settings, writeSettings } from "../../storage/db/settings.ts";
import { invalidateTopTopics } from "../../storage/documents/top-topics-view.ts";
import { startRebuild } from "./rebuild.ts";

export async function changeSettings(tx: Transaction, changes: Partial<Settings>): Promise<void> {
  const before = await readSettings(tx);
  await writeSettings(tx, changes);
  const isChanged = (name: keyof Settings): boolean =>
    name in changes && JSON.stringify(changes[name]) !== JSON.stringify(before[name]);
  if (isChanged("mirrorsHistory")) await writeSettings(tx, { needsHistoryBaseline: true });
  if (isChanged("cutoffPercent")) await startRebuild(tx, "cutoff");
  if (isChanged("leftOutTags")) await startRebuild(tx, "templates");
  if (isChanged("hiddenTopics")) await invalidateTopTopics(tx);
}

export async function setTopicHidden(
  tx: Transaction,
  label: string,
  isHidden: boolean,
): Promise<void> {
  const { hiddenTopics } = await readSettings(tx);
  const remaining = hiddenTopics.filter(
    (other) => computePhraseKey(other) !== computePhraseKey(label),
  );
  await changeSettings(tx, { hiddenTopics: isHidden ? [label, ...remaining] : remaining });
}
