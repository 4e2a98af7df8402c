// Corpus pages as Chromium's walk sees them, cached, so that training needs the browser only once.

import { join } from "node:path";
import {
  type DomSnapshot,
  NO_ATTRIBUTES,
  type SnapshotElement,
} from "../../src/core/document/dom-snapshot.ts";
import type { PageHead } from "../../src/core/document/head.ts";
import { readPack, type SavedPage, type Split } from "../corpus.ts";
import { probeOnce } from "./cache.ts";
import type { FlatSnapshot } from "./snapshot.inject.ts";

export interface Snapshot<Row> {
  row: Omit<Row, "html">;
  url: string;
  outline: DomSnapshot;
  head: PageHead;
}

export async function readSnapshots<Row extends SavedPage>(
  corpus: string,
  pack: string,
  split: Split,
): Promise<Snapshot<Row>[]> {
  const walked = probeOnce(
    `${pack}-${split}`,
    join(import.meta.dirname, "snapshot.inject.ts"),
    readPack<Row>(corpus, pack, split),
    async ({ html, ...row }, probe) => ({
      row: row as Snapshot<Row>["row"] & SavedPage,
      // The walk does not look at the URL, and one site needs only one browser process.
      flat: await probe<FlatSnapshot>(`https://saved.test/${encodeURIComponent(row.id)}`, html),
    }),
  );
  const snapshots: Snapshot<Row>[] = [];
  for await (const { row, flat } of walked)
    snapshots.push({ row, url: row.url, head: flat.head, outline: relink(flat) });
  return snapshots;
}

function relink({ text, isCut, ...flat }: FlatSnapshot): DomSnapshot {
  const boxes: SnapshotElement[] = [];
  for (const box of flat.boxes)
    boxes.push({
      ...box,
      attributes: { ...NO_ATTRIBUTES, ...box.attributes },
      parent: boxes[box.parent],
    });
  const getBox = (index: number): SnapshotElement => boxes[index] as SnapshotElement;
  const blocks = flat.blocks.map((block) => ({
    ...block,
    box: getBox(block.box),
    firstBox: getBox(block.firstBox),
  }));
  return { text, isCut, boxes, blocks };
}
