// Lays out the words of one theme with d3-cloud.

import CloudLayout, { archimedeanStrategy, type CloudSprite } from "d3-cloud";
import type { Coroutine } from "../../../core/time/coroutine.ts";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";

export const FONT = '"Inter Variable", system-ui, sans-serif';
export const MIN_SIZE = 13;

export interface SizedWord {
  word: CloudWord;
  size: number;
  weight: number;
}

/** `x` is the middle of the word and `y` its baseline. */
export interface PlacedWord extends SizedWord {
  x: number;
  y: number;
  /** With the room around it, and that for the arrow of a rising word. */
  width: number;
}

export interface ClusterLayout {
  words: PlacedWord[];
  width: number;
  height: number;
}

export type Sprite = CloudSprite<SizedWord>;

/** Clusters are bounded in width only, so that there is room for every word. */
const UNBOUNDED_HEIGHT = 20_000;

export const spriteRenderer = new CloudLayout();
const measureContext = new OffscreenCanvas(1, 1).getContext(
  "2d",
) as OffscreenCanvasRenderingContext2D;
const MEASURE_FONT_SIZE = 20;

/** Shapes interlock, so bars at the ends keep neighbors from reading as one phrase. */
const getSpriteText = ({ label, isTrending }: CloudWord): string =>
  `|${label}${isTrending ? "H" : ""}|`;
const getPadding = (size: number): number => Math.round(2 + size / 14);

/** About that of its sprite. */
export function measureWord({ word, size }: SizedWord): { width: number; height: number } {
  measureContext.font = `500 ${MEASURE_FONT_SIZE}px ${FONT}`;
  const width = (measureContext.measureText(getSpriteText(word)).width * size) / MEASURE_FONT_SIZE;
  return { width: width + getPadding(size), height: size + 2 * getPadding(size) };
}

/** Shrinks a word that is wider than the whole cloud. */
export function createSprite(sized: SizedWord, maxWidth: number): Sprite | null {
  const { word, size, weight } = sized;
  const look = { font: FONT, size, weight, padding: getPadding(size) };
  const sprite = spriteRenderer.getSprite(getSpriteText(word), { ...look, datum: sized });
  if (!sprite || sprite.width <= maxWidth - 8) return sprite;
  return size > MIN_SIZE
    ? createSprite({ ...sized, size: Math.max(MIN_SIZE, size - 3) }, maxWidth)
    : null;
}

/** The same data gives the same picture. */
export function createEmptyLayout(
  box: [number, number],
  aspectRatio: number,
  blockSize: number,
): CloudLayout {
  return new CloudLayout()
    .overflow(false)
    .blockSize(blockSize)
    .size(box)
    .random(() => 0)
    .strategy((start, context) => archimedeanStrategy(start, { ...context, aspectRatio }));
}

export function* layOutCluster(
  sprites: Sprite[],
  maxWidth: number,
  aspectRatio: number,
): Coroutine<ClusterLayout | undefined> {
  const layout = createEmptyLayout([maxWidth, UNBOUNDED_HEIGHT], aspectRatio, 128);
  const placed = [];
  for (const sprite of sprites) {
    const word = layout.place(sprite, { x: 0, y: 0 });
    if (!word) return undefined;
    placed.push(word);
    yield;
  }
  const [min, max] = layout.bounds() ?? [];
  if (!min || !max) return undefined;
  return {
    words: placed.map(({ datum, x, y, width }) => ({
      ...datum,
      x: x - min.x,
      y: y - min.y,
      width,
    })),
    width: max.x - min.x,
    height: max.y - min.y,
  };
}

/** Fingerprinting protection answers canvas reads with noise, from which no shapes can be had. */
export function canReadCanvas(): boolean {
  const context = new OffscreenCanvas(8, 1).getContext("2d", { willReadFrequently: true });
  context?.fillRect(0, 0, 4, 1);
  const pixels = context?.getImageData(0, 0, 8, 1).data ?? [];
  return [0, 1, 2, 3, 4, 5, 6, 7].every((x) => (pixels[x * 4 + 3] ?? 0) > 127 === x < 4);
}
