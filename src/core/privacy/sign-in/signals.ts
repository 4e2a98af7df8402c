// What a page shows of the user's account. The worker classifies it and never stores it.

import * as v from "valibot";
import { MAX_LABEL_COUNT, MAX_LABEL_LENGTH } from "../control-labels.ts";

const LabelsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH))),
  v.maxLength(MAX_LABEL_COUNT),
);

export const AccountSignalsSchema = v.object({
  /** The number of hidden ancestors of the most visible such control: 0 if shown, absent if there is none. */
  signOutDepth: v.optional(v.number()),
  signInDepth: v.optional(v.number()),
  /** A visible avatar or user-menu control outside the content. */
  hasAccountMenu: v.boolean(),
  /** The server marked the document as rendered for a user, as with `<body class="logged-in">`. */
  hasSessionMarkup: v.boolean(),
  /** Web storage has a key that names an access token. */
  hasStoredToken: v.boolean(),
  /** Labels of visible controls outside the content, which may be the user's name. */
  controlLabels: LabelsSchema,
  /** Short visible texts at the start of the page or outside its content, which may be greetings. */
  shortLines: LabelsSchema,
  /** The head describes the page to search engines or link previews. */
  hasPublishingMetadata: v.boolean(),
  /** See `isPublisherArticle`. */
  isPublisherArticle: v.boolean(),
});

export type AccountSignals = v.InferOutput<typeof AccountSignalsSchema>;
