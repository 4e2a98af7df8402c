// What the worker accepts from a page.

import * as v from "valibot";
import { MAX_SECTIONS, SAMPLE_SIZES } from "../change/fingerprint.ts";
import { LINK_REGIONS } from "../links/link.ts";
import { PrivacySignalsSchema } from "../privacy/screen/schema.ts";
import { SENSITIVITIES } from "../privacy/sensitivity.ts";
import { AccountSignalsSchema } from "../privacy/sign-in/signals.ts";
import { isWebUrl } from "../urls/normalize.ts";
import { KINDS } from "./kinds.ts";
import {
  MAX_AUTHORS,
  MAX_LINK_CONTEXT_LENGTH,
  MAX_LINK_TEXT_LENGTH,
  MAX_LINKS,
  MAX_NAME_LENGTH,
  MAX_RECORD_COUNT,
  MAX_SAVED_TEXT_LENGTH,
  MAX_SIGNATURE_NAME_LENGTH,
  MAX_SIGNATURE_PATHS,
  MAX_TITLE_LENGTH,
  MAX_URL_LENGTH,
} from "./limits.ts";

const createTextSchema = (length: number) => v.pipe(v.string(), v.maxLength(length));

const createListSchema = <Item extends v.GenericSchema>(item: Item, length: number) =>
  v.pipe(v.array(item), v.maxLength(length));
const UrlSchema = v.pipe(
  createTextSchema(MAX_URL_LENGTH),
  v.check(isWebUrl, "Not an http(s) address"),
);
const DaySchema = v.pipe(v.string(), v.isoDate());

const PostSchema = v.object({
  start: v.number(),
  end: v.number(),
  user: v.optional(createTextSchema(MAX_NAME_LENGTH)),
  day: v.optional(DaySchema),
});
const ItemSchema = v.object({
  title: createTextSchema(MAX_TITLE_LENGTH),
  url: v.optional(UrlSchema),
});
const LinkSchema = v.object({
  url: UrlSchema,
  text: createTextSchema(MAX_LINK_TEXT_LENGTH),
  alt: createTextSchema(MAX_LINK_TEXT_LENGTH),
  around: createTextSchema(MAX_LINK_CONTEXT_LENGTH),
  place: v.picklist(LINK_REGIONS),
});

const NumberSchema = v.pipe(v.number(), v.finite());
const FingerprintSchema = v.object({
  sections: createListSchema(
    v.object({
      place: NumberSchema,
      size: NumberSchema,
      digest: NumberSchema,
      look: v.optional(
        v.tuple([NumberSchema, NumberSchema, NumberSchema, NumberSchema, NumberSchema]),
      ),
      shingles: createListSchema(NumberSchema, SAMPLE_SIZES.shingles),
      links: createListSchema(NumberSchema, SAMPLE_SIZES.links),
      images: createListSchema(NumberSchema, SAMPLE_SIZES.images),
    }),
    MAX_SECTIONS,
  ),
  teaserShare: NumberSchema,
});

export const CaptureSchema = v.object({
  url: UrlSchema,
  /** Whether the part after `#` names an element, and so is only a place on the page. */
  fragmentIsAnchor: v.boolean(),
  screen: v.optional(PrivacySignalsSchema),
  account: v.optional(AccountSignalsSchema),
  /** Why the page should not be saved, where that takes no weighing of `screen`. */
  sensitivity: v.optional(v.picklist(SENSITIVITIES)),
  title: createTextSchema(MAX_TITLE_LENGTH),
  /** The main text, with a blank line between blocks. */
  text: createTextSchema(MAX_SAVED_TEXT_LENGTH),
  signature: createTextSchema(MAX_SIGNATURE_PATHS * (MAX_SIGNATURE_NAME_LENGTH + 16)),
  fingerprint: FingerprintSchema,
  /** Whether the page was past a limit, so that this is only its first part. */
  isCut: v.boolean(),
  kind: v.picklist(KINDS),
  authors: createListSchema(createTextSchema(MAX_NAME_LENGTH), MAX_AUTHORS),
  published: v.optional(DaySchema),
  /** A thread's posts, as stretches of `text`. */
  posts: createListSchema(PostSchema, MAX_RECORD_COUNT),
  /** A listing's entries. */
  items: createListSchema(ItemSchema, MAX_RECORD_COUNT),
  links: createListSchema(LinkSchema, MAX_LINKS),
  /** Where a thread or listing goes on. */
  nextPage: v.optional(UrlSchema),
  /** Equal on all pages of one thread. */
  thread: v.optional(createTextSchema(MAX_URL_LENGTH)),
});

export type ListingItem = v.InferOutput<typeof ItemSchema>;
export type Capture = v.InferOutput<typeof CaptureSchema>;
