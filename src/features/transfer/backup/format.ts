// The lines of a backup. docs/formats.md describes them.

import * as v from "valibot";
import { CaptureSchema } from "../../../core/document/capture-schema.ts";
import { RuleSchema } from "../../../core/privacy/rule-schema.ts";
import { PHRASES_PER_PAGE } from "../../../core/text/max-doc-freq.ts";
import { STEMMER_GROUPS } from "../../../core/text/terms.ts";
import { MAX_INTERVAL_COUNT } from "../../../storage/db/revision-history.ts";
import { PreferencesSchema } from "../../../storage/db/settings-schema.ts";

export const FORMAT = "wordtide-backup";
export const VERSION = 2;

const TimeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const TermSchema = v.pipe(v.string(), v.regex(/^[^\t\n]{1,400}$/));
const RevisionSchema = v.object({
  ...v.omit(CaptureSchema, ["url", "fragmentIsAnchor", "sensitivity", "screen", "account"]).entries,
  isFetched: v.optional(v.literal(true)),
});

export const PageSchema = v.object({
  type: v.literal("page"),
  address: CaptureSchema.entries.url,
  /** Whether the URL's fragment is part of the page's identity. */
  isRouted: v.boolean(),
  visits: v.pipe(v.array(TimeSchema), v.nonEmpty()),
  /** Pairs of a visit and its time in a browser's history. */
  browserTimes: v.optional(v.array(v.tuple([TimeSchema, TimeSchema]))),
  importedVisits: v.optional(v.array(TimeSchema)),
  signedOutAt: v.optional(TimeSchema),
  ...RevisionSchema.entries,
  phrases: v.pipe(
    v.array(
      v.object({
        key: TermSchema,
        label: TermSchema,
        weight: v.pipe(CountSchema, v.maxValue(600)),
      }),
    ),
    v.maxLength(PHRASES_PER_PAGE),
  ),
  family: v.optional(v.picklist(STEMMER_GROUPS)),
  furniture: v.optional(v.array(v.number())),
  confirmedAt: TimeSchema,
  changing: v.optional(
    v.object({
      fresh: CountSchema,
      total: CountSchema,
      unit: v.picklist(["item", "passage"]),
      isGradual: v.boolean(),
      since: TimeSchema,
      seenAt: TimeSchema,
    }),
  ),
  isDoubted: v.optional(v.literal(true)),
  alwaysKeep: v.optional(v.literal(true)),
  early: v.optional(RevisionSchema),
  replacement: v.optional(RevisionSchema),
  showings: v.optional(
    v.pipe(
      v.array(v.object({ since: TimeSchema, until: TimeSchema, edition: RevisionSchema })),
      v.maxLength(MAX_INTERVAL_COUNT),
    ),
  ),
});

export const LineSchema = v.variant("type", [
  v.object({ type: v.literal("settings"), ...PreferencesSchema.entries }),
  v.object({ type: v.literal("rule"), ...RuleSchema.entries }),
  PageSchema,
  v.object({ type: v.literal("end"), pages: CountSchema }),
]);

export type Line = v.InferOutput<typeof LineSchema>;
export type PageLine = v.InferOutput<typeof PageSchema>;
