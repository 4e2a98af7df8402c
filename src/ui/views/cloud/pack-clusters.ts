// Packs the clusters into a box. Each is a shape to d3-cloud, as a word is: its words with room around them.

import { max, min, sum } from "d3-array";
import type { Coroutine } from "../../../core/time/coroutine.ts";
import {
  type ClusterLayout,
  createEmptyLayout,
  type PlacedWord,
  spriteRenderer,
} from "./cluster-layout.ts";

export interface CloudLayoutResult {
  words: PlacedWord[];
  height: number;
}

export interface Frame {
  width: number;
  height: number;
}

/** A cluster, or one word that has no theme and may fill any gap. */
export interface PackedCluster extends ClusterLayout {
  margin: number;
}

/** Pixels of the cloud to one of a shape. */
const CELL_SIZE_PX = 4;
/** The first clusters start from these, and whatever follows from the middle. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const SMALL_BOX_ASPECT_RATIO = 2.2;
const GROWTH_FACTOR = 1.07;

function renderMask({ words, width, height, margin }: PackedCluster): OffscreenCanvas {
  const grains = (length: number): number => Math.ceil((length + 2 * margin) / CELL_SIZE_PX);
  const canvas = new OffscreenCanvas(grains(width), grains(height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.scale(1 / CELL_SIZE_PX, 1 / CELL_SIZE_PX);
  for (const { x, y, size, width } of words)
    context?.fillRect(x - width / 2, y - size * 0.85, width + 2 * margin, size * 1.1 + 2 * margin);
  return canvas;
}

/** In the smallest box that takes them all. Undefined if that is taller than the frame. */
export function* packClusters(
  pieces: PackedCluster[],
  frame: Frame,
): Coroutine<CloudLayoutResult | undefined> {
  const sprites = pieces.map((piece) => spriteRenderer.getSprite(renderMask(piece)));
  if (!sprites.every((sprite) => sprite !== null)) return undefined;
  const margin = max(pieces, ({ margin }) => margin) ?? 0;
  const clusterCount = pieces.filter((piece) => piece.margin === margin).length;
  const least = sum(
    pieces,
    (packedCluster) =>
      (packedCluster.width + packedCluster.margin) * (packedCluster.height + packedCluster.margin),
  );
  const [widest = 0, tallest = 0] = [
    max(pieces, (packedCluster) => packedCluster.width),
    max(pieces, (packedCluster) => packedCluster.height),
  ];

  for (let area = least; ; area *= GROWTH_FACTOR) {
    const width = Math.min(
      frame.width,
      Math.max(widest + margin, Math.sqrt(area * SMALL_BOX_ASPECT_RATIO)),
    );
    const height = Math.max(tallest + margin, area / width);
    if (height > frame.height) return undefined;
    // Half of a margin may stand out past the box.
    const [across = 0, down = 0] = [width, height].map(
      (length) => Math.ceil((length + margin) / CELL_SIZE_PX) + 2,
    );
    const layout = createEmptyLayout([across, down], across / down, 64);
    const placed: PackedCluster[] = [];
    for (const [index, piece] of pieces.entries()) {
      const sprite = sprites[index];
      const [right, low] = (clusterCount > 1 && index < clusterCount && CORNERS[index]) || [0, 0];
      const start = {
        x: (right * (width - margin - piece.width)) / 2 / CELL_SIZE_PX,
        y: (low * (height - margin - piece.height)) / 2 / CELL_SIZE_PX,
      };
      const route = sprite && layout.place(sprite, start);
      if (!route) break;
      placed.push(
        translateShape(
          piece,
          route.x * CELL_SIZE_PX - piece.width / 2,
          route.y * CELL_SIZE_PX - piece.height / 2,
        ),
      );
      yield;
    }
    if (placed.length === pieces.length) return buildLayoutResult(placed, frame.width);
  }
}

function translateShape<Shape extends Pick<ClusterLayout, "words">>(
  shape: Shape,
  right: number,
  down: number,
): Shape {
  const words = shape.words.map((word) => ({
    ...word,
    x: Math.round(word.x + right),
    y: Math.round(word.y + down),
  }));
  return { ...shape, words };
}

function buildLayoutResult(pieces: PackedCluster[], frameWidth: number): CloudLayoutResult {
  const words = pieces.flatMap((piece) => piece.words);
  const left = min(words, ({ x, width }) => x - width / 2) ?? 0;
  const right = max(words, ({ x, width }) => x + width / 2) ?? 0;
  const top = min(words, ({ y, size }) => y - size) ?? 0;
  const bottom = max(words, ({ y, size }) => y + size * 0.3) ?? 0;
  return translateShape(
    { words, height: Math.ceil(bottom - top) },
    (frameWidth - left - right) / 2,
    -top,
  );
}
