// What a page shows of being private or public. It is judged and then dropped, never stored.

import * as v from "valibot";
import { MAX_LINE_COUNT, MAX_LINE_LENGTH } from "./limits.ts";

const LinesSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH))),
  v.maxLength(MAX_LINE_COUNT),
);

export const PrivacySignalsSchema = v.object({
  /** What the page calls itself. */
  headlines: LinesSchema,
  /** The texts of its own part, and those of the site's frame around that. */
  ownLines: LinesSchema,
  frameLines: LinesSchema,
  /** Links and buttons, the hidden ones too. */
  controls: LinesSchema,
  /** Whether a link or form leads to signing out, whatever it is called. */
  leadsOut: v.boolean(),
  hasAvatarMenu: v.boolean(),
  /** Whether its head has a token for forms, or names the user. */
  hasSession: v.boolean(),
  /** These four are what a page does to be found by strangers, or not to be. */
  isUnlisted: v.boolean(),
  isDescribed: v.boolean(),
  isPresented: v.boolean(),
  hasOwnAddress: v.boolean(),
  isForum: v.boolean(),
  /** Characters of unbroken text. */
  prose: v.number(),
  hasArticle: v.boolean(),
  /** A table or grid with no sentence beside it. */
  isFigures: v.boolean(),
  isChat: v.boolean(),
  /** Whether its main part can be typed in. */
  isEditor: v.boolean(),
  linkCount: v.number(),
  buttonCount: v.number(),
});

export type PrivacySignals = v.InferOutput<typeof PrivacySignalsSchema>;
