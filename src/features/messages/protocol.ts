// Every message to the worker, split by who may send it. Both ends take their types from here.

import * as v from "valibot";
import { CaptureSchema } from "../../core/document/capture-schema.ts";
import { RuleSchema } from "../../core/privacy/rule-schema.ts";
import { AccountSignalsSchema } from "../../core/privacy/sign-in/signals.ts";
import { CrawledPageSchema } from "../../storage/db/crawl-result-schema.ts";
import { CONFIRMATION_REASONS } from "../../storage/db/schema.ts";
import { ChangesSchema, PreferencesSchema } from "../../storage/db/settings-schema.ts";
import { MAX_BATCH_SIZE } from "../../storage/index/merge-policy.ts";
import { DeletionRequestSchema } from "../deletion/request-schema.ts";
import { type SubmissionResult, SubmissionSchema } from "../ingest/submission-schema.ts";
import { PageSchema } from "../transfer/backup/format.ts";
import type { RestoreStats } from "../transfer/backup/restore.ts";
import type { PreferenceChanges } from "../transfer/backup/restore-preferences.ts";
import { ImportBatchSchema } from "../transfer/import/schema.ts";

const IdSchema = v.pipe(v.number(), v.integer());

/** A content script may speak only of its own page. */
export const CONTENT_MESSAGE_SCHEMAS = {
  submit: SubmissionSchema,
  /** For a page that is not submitted, such as a sign-in form or search results. */
  reportAccount: AccountSignalsSchema,
};

export const UI_MESSAGE_SCHEMAS = {
  forget: DeletionRequestSchema,
  undoDeletion: IdSchema,
  resolveConfirmation: v.object({
    question: v.picklist(CONFIRMATION_REASONS),
    erases: v.boolean(),
  }),
  setRetention: v.pipe(v.number(), v.integer(), v.minValue(0)),
  dismissReviewOffer: v.number(),
  retryAnonymousChecks: v.string(),
  scanHistory: v.null(),
  alwaysKeep: IdSchema,
  repair: v.null(),
  runMaintenance: v.null(),
  addRules: v.array(RuleSchema),
  removeRule: v.string(),
  setTopicHidden: v.object({ label: v.pipe(v.string(), v.maxLength(200)), isHidden: v.boolean() }),
  changeSettings: ChangesSchema,
  restorePreferences: v.object({ settings: PreferencesSchema, rules: v.array(RuleSchema) }),
  restorePages: v.object({
    pages: v.pipe(v.array(PageSchema), v.maxLength(MAX_BATCH_SIZE)),
    backupPatterns: v.array(v.string()),
  }),
  importPages: ImportBatchSchema,
  backfillContent: v.object({ pageId: IdSchema, capture: CaptureSchema }),
  recordFetchFailure: v.object({ pageId: IdSchema, cause: v.string() }),
  saveCrawlResult: CrawledPageSchema,
  setDismissed: v.object({ url: CaptureSchema.entries.url, isDismissed: v.boolean() }),
  deleteCrawlResults: v.array(v.string()),
};

type Schemas = typeof CONTENT_MESSAGE_SCHEMAS & typeof UI_MESSAGE_SCHEMAS;

interface Replies {
  submit: SubmissionResult;
  restorePreferences: PreferenceChanges;
  restorePages: RestoreStats;
  importPages: boolean[] | null;
}

export type MessageName = keyof Schemas;
export type Payload<Name extends MessageName> = v.InferOutput<Schemas[Name]>;
export type Reply<Name extends MessageName> = Name extends keyof Replies ? Replies[Name] : unknown;
export type Envelope<Value> = { value: Value } | { error: string };
