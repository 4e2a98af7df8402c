// The identity of a visit across its sources: a live capture, the browser's history and a backup.

import { least } from "d3-array";
import { HOUR_MS } from "../../core/time/days.ts";
import type { Page } from "./schema.ts";

export type HistoryLink = Pick<VisitRecord, "browserTime" | "urlHash">;

export interface VisitRecord {
  /** When the page was first shown or, for an imported visit, `browserTime` in whole milliseconds. */
  time: number;
  /** When a browser's history recorded it. This is what all sources agree on. */
  browserTime?: number | undefined;
  /** Of the URL under which the history has it, which may hold parameters that are not stored. */
  urlHash?: number | undefined;
  /** This browser's history has it, so deleting it there erases it here. No other visit is erased unasked. */
  isLinked?: boolean | undefined;
  /** Known only from the history, so it vouches for none of the saved text. */
  isImported?: boolean | undefined;
}

export type VisitFields = Pick<Page, "visits" | "mirrored" | "unlinkedVisits" | "importedVisits">;

/** A visit with no `browserTime` is taken for an imported one that is at most this far from it. */
const MAX_MATCH_DISTANCE_MS = HOUR_MS;

export function getVisitRecords(fields: VisitFields): VisitRecord[] {
  const records = new Map(fields.visits.map((time): [number, VisitRecord] => [time, { time }]));
  const assign = (time: number, values: Partial<VisitRecord>): unknown =>
    Object.assign(records.get(time) ?? {}, values);
  for (const [time, browserTime, urlHash] of fields.mirrored ?? [])
    assign(time, { browserTime, urlHash, isLinked: true });
  for (const [time, browserTime] of fields.unlinkedVisits ?? []) assign(time, { browserTime });
  for (const time of fields.importedVisits ?? []) assign(time, { isImported: true });
  return [...records.values()];
}

export function toVisitFields(records: readonly VisitRecord[]): VisitFields {
  const sorted = records.toSorted((left, right) => left.time - right.time);
  const mirrored: Page["mirrored"] = [];
  const unlinkedVisits: Page["unlinkedVisits"] = [];
  for (const { time, browserTime, urlHash, isLinked } of sorted) {
    if (browserTime === undefined) continue;
    if (!isLinked) unlinkedVisits.push([time, browserTime]);
    else mirrored.push(urlHash === undefined ? [time, browserTime] : [time, browserTime, urlHash]);
  }
  const importedVisits = sorted.filter(({ isImported }) => isImported).map(({ time }) => time);
  const omitIfEmpty = <Item>(items: Item[]): Item[] | undefined =>
    items.length > 0 ? items : undefined;
  return {
    visits: sorted.map(({ time }) => time),
    mirrored: omitIfEmpty(mirrored),
    unlinkedVisits: omitIfEmpty(unlinkedVisits),
    importedVisits: omitIfEmpty(importedVisits),
  };
}

export function filterVisits(
  fields: VisitFields,
  predicate: (time: number) => boolean,
): VisitFields {
  return toVisitFields(getVisitRecords(fields).filter(({ time }) => predicate(time)));
}

const getIdentity = ({ time, browserTime = time }: VisitRecord): number => Math.floor(browserTime);

const hasBrowserTimeOnly = ({ time, browserTime }: VisitRecord): boolean =>
  browserTime !== undefined && time === Math.floor(browserTime);

/** The union, with each visit once. Swapping the arguments, or merging one again, changes nothing. */
export function mergeVisitRecords(
  local: readonly VisitRecord[],
  incoming: readonly VisitRecord[],
): VisitRecord[] {
  const unmatchedLocal = new Set(local);
  const unmatchedIncoming = new Set(incoming);
  const merged: VisitRecord[] = [];
  const addPair = (left: VisitRecord, right: VisitRecord | undefined): void => {
    if (!right) return;
    for (const unmatched of [unmatchedLocal, unmatchedIncoming]) {
      unmatched.delete(left);
      unmatched.delete(right);
    }
    merged.push(combineRecords(left, right));
  };

  const localByTime = new Map(local.map((visit) => [visit.time, visit]));
  for (const visit of incoming) addPair(visit, localByTime.get(visit.time));

  const directions = [
    [unmatchedLocal, unmatchedIncoming],
    [unmatchedIncoming, unmatchedLocal],
  ] as const;
  for (const [captured, imported] of directions) {
    const importedByTime = new Map([...imported].map((visit) => [visit.time, visit]));
    for (const visit of captured) {
      const match = importedByTime.get(getIdentity(visit));
      if (match && imported.has(match)) addPair(visit, match);
    }
  }
  for (const [captured, imported] of directions) {
    const candidates = new Set([...imported].filter(hasBrowserTimeOnly));
    for (const visit of captured) {
      if (visit.browserTime !== undefined) continue;
      const getDistance = ({ time }: VisitRecord): number => Math.abs(time - visit.time);
      const nearest = least(candidates, getDistance);
      if (!nearest || getDistance(nearest) >= MAX_MATCH_DISTANCE_MS) continue;
      candidates.delete(nearest);
      addPair(visit, nearest);
    }
  }
  return shareLinks([...merged, ...unmatchedLocal, ...unmatchedIncoming]);
}

/** `captured` gives the time. */
function combineRecords(captured: VisitRecord, other: VisitRecord): VisitRecord {
  const source = [captured, other].find(({ isLinked }) => isLinked) ?? captured;
  return {
    time: captured.time,
    browserTime: source.browserTime ?? other.browserTime,
    urlHash: source.urlHash,
    isLinked: source.isLinked,
    isImported: captured.isImported && other.isImported,
  };
}

/** A page that is captured again without a navigation has several visits for one history entry. */
function shareLinks(records: VisitRecord[]): VisitRecord[] {
  const links = new Map(
    records.filter(({ isLinked }) => isLinked).map((visit) => [visit.browserTime, visit]),
  );
  return records.map((visit) => {
    const link = links.get(visit.browserTime);
    return link ? { ...visit, isLinked: true, urlHash: link.urlHash } : visit;
  });
}
