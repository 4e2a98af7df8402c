import * as v from "valibot";
import { CaptureSchema } from "../../../core/document/capture-schema.ts";
import { MAX_BATCH_SIZE } from "../../../storage/index/merge-policy.ts";

const { url, title } = CaptureSchema.entries;

export const ImportBatchSchema = v.object({
  /** Each with its visits as the browser has them, oldest first. */
  pages: v.pipe(
    v.array(
      v.object({
        url,
        title,
        /** It may give visits to a page, but not bring one back. */
        onlyIfHeld: v.boolean(),
        /** A visit that is not local was synced from another device, and leaves when sync is switched off. */
        visits: v.array(
          v.object({ browserTime: v.number(), urlHash: v.number(), isLocal: v.boolean() }),
        ),
      }),
    ),
    v.maxLength(MAX_BATCH_SIZE),
  ),
  /** How far back the import has come with these. */
  importedFrom: v.number(),
});

export type ImportBatch = v.InferOutput<typeof ImportBatchSchema>;
