// The tables and their rows. docs/formats.md describes them.

import type { EntityTable, Table } from "dexie";
import type { ChangeStats } from "../../core/change/change-stats.ts";
import type { Kind } from "../../core/document/kinds.ts";
import type { Rule } from "../../core/privacy/rules.ts";
import type { Template } from "../../core/templates/cluster.ts";
import type { StemmerGroup } from "../../core/text/terms.ts";
import type { CrawledPage } from "./crawl-result-schema.ts";

/** Why a deletion needs the user's confirmation. Only "removed" leaves its pages on show. */
export const CONFIRMATION_REASONS = [
  "cleared",
  "deleted",
  "missing",
  "removed",
  "retention",
] as const;

export type ConfirmationReason = (typeof CONFIRMATION_REASONS)[number];

/** Visits in two columns, sorted by page id. */
export interface VisitList {
  pageIds: Uint32Array;
  times: Float64Array;
}

/** The visits of some pages within a span of time. */
export interface Tombstone {
  id: number;
  from: number;
  until: number;
  /** Both are sorted. The hidden pages are those that have no other visit. */
  pageIds: Uint32Array;
  hiddenIds: Uint32Array;
  /** If present, it covers only these visits. */
  visitList?: VisitList | undefined;
  /** If present, it also covers the matching crawl results of its time range. */
  crawlFilter?: CrawlFilter | undefined;
  /** Names it in its undo notice. */
  label?: string | undefined;
  /** The retention period that an undo restores. */
  previousKeptDays?: number | undefined;
  eraseAt?: number | undefined;
  question?: ConfirmationReason | undefined;
  /** The user asked for it, and may take it back. */
  canUndo?: true;
  /** Erasing spares the visits that this browser never had. */
  onlyMirrored?: true;
}

export interface CrawlResult extends CrawledPage {
  key: string;
  site: string;
  foundAt: number;
}

/** Selects crawl results. With neither field it selects all. */
export interface CrawlFilter {
  sites?: string[] | undefined;
  topic?: string | undefined;
}

export interface SignIn {
  hostHash: number;
  isActive: boolean;
  /** It has asked for HTTP authentication since the browser started. */
  usesHttpAuth?: boolean;
  /** The highest page id when the host was first seen signed in. Later pages were admitted by proof or by a rule. */
  lastOlderPageId: number;
  /** Of the names of the cookies that may hold the session. Empty if a token in web storage does. */
  cookieHashes: number[];
  /** The pages that were saved from the host before, until the user has decided on them. Absent until counted. */
  reviewPageIds?: number[] | undefined;
  /** Set while `reviewPageIds` is not empty. A number, because an index takes no booleans. */
  needsReview?: 1 | undefined;
}

export interface Page {
  id: number;
  /** The trimmed URL. */
  key: string;
  address: string;
  site: string;
  /** The site from its last label on, so that a domain and its subdomains sort together. */
  domainPath: string;
  title: string;
  /** Packed: see `unpackPhrases`. */
  phrases: string;
  /** That of its language, which decides how its terms are stored. */
  family?: StemmerGroup | undefined;
  isCut: boolean;
  kind: Kind;
  authors: string[];
  /** YYYY-MM-DD. */
  published?: string | undefined;
  /** How many posts or items it has. */
  repeatCount: number;
  /** When each visit began, oldest first. */
  visits: number[];
  /** These three are read and written as `VisitRecord`s. The first has those that are linked. */
  mirrored?: [time: number, browserTime: number, urlHash?: number][] | undefined;
  unlinkedVisits?: [time: number, browserTime: number][] | undefined;
  importedVisits?: number[] | undefined;
  /** The latest visit during which the user was not signed in. */
  signedOutAt?: number | undefined;
  /** What its row of `contents` takes. */
  bytes: number;
  /** The visit that gave the saved text, or last showed it. */
  confirmedAt: number;
  /** Present while the page is on the automatic ignore list. A gradual change took several visits; the one at `seenAt` saw the replacement. */
  changing?: (ChangeStats & { isGradual: boolean; since: number; seenAt: number }) | undefined;
  /** It seemed replaced once, by a narrow margin. */
  isDoubted?: true | undefined;
  /** The user has overruled the automatic ignore list. */
  alwaysKeep?: true | undefined;
  /** It has a title and no text. The value is there because an index takes no booleans. */
  titleOnly?: 1 | undefined;
  /** Its text was fetched, and is not what the user saw. */
  isFetched?: true | undefined;
  /** Why its text could not be fetched. */
  failure?: { cause: string; time: number } | undefined;
  /** Hashes of the blocks that other pages of its template have too. */
  furniture?: number[] | undefined;
  /** Finds the pages that it may be a copy of. */
  copyKey?: number | undefined;
  copyOf?: number | undefined;
  /** Equal for copies, and for the pages of a thread. */
  group?: number | undefined;
}

/** The bulky part of a page, kept apart so that lists and clouds never load it. */
export interface ContentRow {
  pageId: number;
  text: Uint8Array;
  /** These are deflated JSON: see `RevisionSet`. */
  structure: Uint8Array;
  early?: Uint8Array | undefined;
  showings?: Uint8Array | undefined;
  replacement?: Uint8Array | undefined;
}

/** All visits of a few days, oldest first. */
export interface VisitLogRow {
  period: number;
  pageIds: Uint32Array;
  /** Milliseconds into the period. */
  offsets: Uint32Array;
}

export type MetadataKey = "manifest" | "rollUp" | "rebuild" | "furnished";

interface SettingRow {
  name: string;
  value: unknown;
}

/**
 * The tables, bound to one transaction. It is passed by hand because Dexie's ambient transaction is
 * lost across some native awaits, and later writes would then commit by themselves.
 */
export interface Transaction {
  mode: IDBTransactionMode;
  pages: EntityTable<Page, "id">;
  contents: Table<ContentRow, number>;
  rules: Table<Rule, string>;
  settings: Table<SettingRow, string>;
  veils: Table<Tombstone, number>;
  icons: Table<{ site: string; image: string }, string>;
  finds: Table<CrawlResult, string>;
  signIns: Table<SignIn, number>;
  /** The tables from here on can be rebuilt from the others. */
  sites: Table<{ site: string; templates: Template[] }, string>;
  visitLog: Table<VisitLogRow, number>;
  parts: Table<unknown, number>;
  derived: Table<unknown, MetadataKey>;
}
