// What a content script submits, and what becomes of it.

import * as v from "valibot";
import { CaptureSchema } from "../../core/document/capture-schema.ts";
import type { RecordResult } from "./record-visit.ts";

export const SubmissionSchema = v.object({
  capture: CaptureSchema,
  time: v.pipe(v.number(), v.finite()),
  isUpdate: v.boolean(),
});

export type Submission = v.InferOutput<typeof SubmissionSchema>;

/** A signed-in page is "checking" while its anonymous request is under way. */
export type SubmissionResult =
  RecordResult | { reason: "checking" } | { reason: "not-public"; cause: string };
