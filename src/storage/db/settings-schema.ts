import * as v from "valibot";

const StringsSchema = v.array(v.string());
const IntegerSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Those that a backup carries. The others describe this browser's own state. */
export const PreferencesSchema = v.partial(
  v.object({
    onlyAllowed: v.boolean(),
    droppedDefaults: StringsSchema,
    checksSignedInPages: v.boolean(),
    mirrorsHistory: v.boolean(),
    keptDays: IntegerSchema,
    backsUpWeekly: v.boolean(),
    cutoffPercent: v.pipe(v.number(), v.minValue(1), v.maxValue(100)),
    hiddenTopics: StringsSchema,
    leftOutTags: StringsSchema,
    dismissed: v.array(IntegerSchema),
  }),
);

export const ChangesSchema = v.partial(
  v.object({
    // The retention period has a message of its own, which offers an undo.
    ...v.omit(PreferencesSchema, ["keptDays"]).entries,
    pausedUntil: IntegerSchema,
    restoreFileName: v.nullable(v.string()),
    backedUpAt: IntegerSchema,
    remindedAt: IntegerSchema,
    untickedSites: v.array(IntegerSchema),
    rereading: v.nullable(v.object({ startedAt: IntegerSchema, isPaused: v.boolean() })),
  }),
);

export type Preferences = v.InferOutput<typeof PreferencesSchema>;
