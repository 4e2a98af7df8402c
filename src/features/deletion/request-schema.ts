import * as v from "valibot";

const MAX_LABEL_LENGTH = 80;

/** Names the deletion in its undo notice. */
const label = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) =>
      text.length > MAX_LABEL_LENGTH ? `${text.slice(0, MAX_LABEL_LENGTH).toWellFormed()}…` : text,
    ),
  ),
);

/** Whole pages, or every visit and crawl result of a time range. */
export const DeletionRequestSchema = v.union([
  v.object({
    pageIds: v.array(v.pipe(v.number(), v.integer())),
    label,
    /** Set when whole sites or a whole topic are forgotten, whose crawl results go too. */
    sites: v.optional(v.array(v.string())),
    topic: v.optional(v.string()),
  }),
  v.object({ from: v.number(), until: v.number(), label }),
]);

export type DeletionRequest = v.InferOutput<typeof DeletionRequestSchema>;
