import * as v from "valibot";
import { CaptureSchema } from "../../core/document/capture-schema.ts";

const { url, title } = CaptureSchema.entries;

export const CrawledPageSchema = v.object({
  url,
  title,
  passage: title,
  /** As the user typed it. */
  topic: title,
  mentions: v.number(),
});

export type CrawledPage = v.InferOutput<typeof CrawledPageSchema>;
