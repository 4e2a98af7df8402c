// Merges a backup's rules and settings. Lists are joined; otherwise what the user has set here stands.

import type { Rule } from "../../../core/privacy/rules.ts";
import { addRules, readRules } from "../../../storage/db/rules.ts";
import type { Transaction } from "../../../storage/db/schema.ts";
import { readSettings } from "../../../storage/db/settings.ts";
import type { Preferences } from "../../../storage/db/settings-schema.ts";
import { changeSettings } from "../../maintenance/change-settings.ts";

export interface PreferenceChanges {
  addedRuleCount: number;
  settings: Preferences;
}

export async function restorePreferences(
  tx: Transaction,
  { settings, rules }: { settings: Preferences; rules: Rule[] },
): Promise<PreferenceChanges> {
  const [localSettings, localRules, chosenNames] = await Promise.all([
    readSettings(tx),
    readRules(tx),
    tx.settings.toCollection().primaryKeys(),
  ]);
  const localPatterns = new Set(localRules.map(({ pattern }) => pattern));
  const addedRules = rules.filter(({ pattern }) => !localPatterns.has(pattern));
  await addRules(tx, addedRules);
  const changes = Object.entries(settings).flatMap(([name, value]): [string, unknown][] => {
    const localValue = localSettings[name as keyof Preferences];
    if (!Array.isArray(localValue) || !Array.isArray(value))
      return chosenNames.includes(name) || value === localValue ? [] : [[name, value]];
    const union = [...new Set([...localValue, ...value])];
    return union.length > localValue.length ? [[name, union]] : [];
  });
  await changeSettings(tx, Object.fromEntries(changes));
  return { addedRuleCount: addedRules.length, settings: Object.fromEntries(changes) };
}
