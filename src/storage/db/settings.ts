import { DEFAULT_POLICY, type Policy } from "../../core/privacy/capture-policy.ts";
import { DEFAULT_MAX_DOC_FREQ_PERCENT } from "../../core/text/max-doc-freq.ts";
import { DAY_MS } from "../../core/time/days.ts";
import { readRules } from "./rules.ts";
import type { Transaction } from "./schema.ts";
import { memoizePerTransaction } from "./transaction-cache.ts";

export interface Settings extends Omit<Policy, "rules"> {
  /** Whether what is deleted from the browser's history is erased here. */
  mirrorsHistory: boolean;
  /** Older visits are erased. 0 keeps them all. */
  keptDays: number;
  /** When the retention period was last applied; 0 for never. */
  retentionRunAt: number;
  /** The history may have lost visits that the user keeps, which must be unlinked before anything is erased. */
  needsHistoryBaseline: boolean;
  backsUpWeekly: boolean;
  /** The name of the file of a restore that has begun and not finished. */
  restoreFileName: string | null;
  /** These three are 0 for never. */
  installedAt: number;
  backedUpAt: number;
  remindedAt: number;
  /** Pages of the browser's history that were last visited from this time on are imported. 0 when all are. */
  importedFrom: number;
  /** Until the import is done, as hashes. */
  untickedSites: number[];
  /** What was forgotten since the import began, until it is done; each with the id of its tombstone. */
  forgottenSpans: { id: number | undefined; from: number; until: number }[];
  /** The same for pages and sites, as hashes of their normalized URLs and names. */
  forgottenHashes: { id: number | undefined; hashes: number[] }[];
  /** The run that fetches the text of imported pages, if there is one. */
  rereading: { startedAt: number; isPaused: boolean } | null;
  /** Suggestions that the user does not want, as hashes; the latest first. */
  dismissed: number[];
  /** A word on more than this share of pages is common. */
  cutoffPercent: number;
  /** Kept out of clouds, as the user saw them spelled; the latest first. */
  hiddenTopics: string[];
  /** Passed over when pages are grouped into templates. */
  leftOutTags: string[];
}

const DEFAULTS: Settings = {
  ...DEFAULT_POLICY,
  mirrorsHistory: true,
  keptDays: 0,
  retentionRunAt: 0,
  needsHistoryBaseline: false,
  backsUpWeekly: false,
  restoreFileName: null,
  installedAt: 0,
  backedUpAt: 0,
  remindedAt: 0,
  importedFrom: Infinity,
  untickedSites: [],
  forgottenSpans: [],
  forgottenHashes: [],
  rereading: null,
  dismissed: [],
  cutoffPercent: DEFAULT_MAX_DOC_FREQ_PERCENT,
  hiddenTopics: [],
  leftOutTags: [],
};

const settingsCache = memoizePerTransaction(async (tx): Promise<Settings> => {
  const rows = await tx.settings.toArray();
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
});

export const readSettings = settingsCache.read;

export async function writeSettings(tx: Transaction, changes: Partial<Settings>): Promise<void> {
  settingsCache.replace(tx, { ...(await readSettings(tx)), ...changes });
  await tx.settings.bulkPut(Object.entries(changes).map(([name, value]) => ({ name, value })));
}

export async function readPolicy(tx: Transaction): Promise<Policy> {
  const [settings, rules] = await Promise.all([readSettings(tx), readRules(tx)]);
  return { ...settings, rules };
}

/** Visits before this are past the retention period. */
export function getRetentionCutoff({ keptDays }: Pick<Settings, "keptDays">): number {
  return keptDays === 0 ? 0 : Date.now() - keptDays * DAY_MS;
}
