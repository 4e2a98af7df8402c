// Sizes the words, lays out each theme as a cluster, and finds the largest sizes at which they fit.

import { groups, sum } from "d3-array";
import type { Coroutine } from "../../../core/time/coroutine.ts";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import {
  createSprite,
  layOutCluster,
  MIN_SIZE,
  measureWord,
  type SizedWord,
  type Sprite,
} from "./cluster-layout.ts";
import {
  type CloudLayoutResult,
  type Frame,
  type PackedCluster,
  packClusters,
} from "./pack-clusters.ts";

const SIZE_STEPS = 5;
/** Tried in turn until the cloud fits its frame. */
const LARGEST_SIZES = [54, 45, 38, 31, 26, 21];
/** A cloud that may grow does that rather than go below this size. */
const MIN_PREFERRED_SIZE = 31;
/** Any other gives up its lesser clusters first, as the room around them is what takes the most. */
const REDUCED_CLUSTER_COUNTS = [4, 2, 0];
const MAX_HEIGHT = 8000;
const CLUSTER_ASPECT_RATIO = 2;
/** As a share of the largest size. */
const CLUSTER_MARGIN = 0.4;
/** Roughly how much of a cluster its words cover. */
const DENSITY = 0.7;

/**
 * In rank order. It grows past the frame rather than drop a word or go below the smallest size.
 * Undefined if some word cannot be drawn; the list view then takes over.
 */
export function* layOutCloud(
  words: CloudWord[],
  frame: Frame,
  mayGrow: boolean,
): Coroutine<CloudLayoutResult | undefined> {
  if (words.length === 0) return { words: [], height: 0 };
  const allowed = LARGEST_SIZES.filter((size) => size <= frame.width / 11 || size < 22);
  const smallest = mayGrow
    ? Math.min(MIN_PREFERRED_SIZE, Math.max(...allowed))
    : Math.min(...allowed);
  const attempts: Attempt[] = [
    ...allowed.filter((size) => size >= smallest).map((largest) => ({ largest, ...frame })),
    ...(mayGrow ? [] : REDUCED_CLUSTER_COUNTS).map((separateClusterCount) => ({
      largest: smallest,
      separateClusterCount,
      ...frame,
    })),
    { largest: smallest, width: frame.width, height: MAX_HEIGHT },
  ];
  for (const attempt of attempts) {
    const layoutResult = yield* attemptLayout(words, attempt);
    layoutResult?.words.sort((a, b) => words.indexOf(a.word) - words.indexOf(b.word));
    if (layoutResult) return layoutResult;
  }
  return undefined;
}

interface Attempt extends Frame {
  largest: number;
  separateClusterCount?: number;
}

function* attemptLayout(
  words: CloudWord[],
  { largest, separateClusterCount = Infinity, ...frame }: Attempt,
): Coroutine<CloudLayoutResult | undefined> {
  const margin = Math.round(largest * CLUSTER_MARGIN);
  const capacity = frame.width - margin;
  const sized = sizeWords(words, largest);
  // Measuring is far quicker than drawing, and this many letters cannot fit.
  if (sumAreas(sized.map(measureWord)) > frame.width * frame.height) return undefined;
  const sprites: Sprite[] = [];
  for (const word of sized) {
    const sprite = createSprite(word, capacity);
    if (!sprite) return undefined;
    sprites.push(sprite);
    yield;
  }
  const hasCluster = ({ datum }: Sprite): boolean =>
    (datum.word.theme ?? Infinity) < separateClusterCount;
  const themes = groups(sprites.filter(hasCluster), ({ datum }) => datum.word.theme).map(
    ([, members]) => members,
  );
  const clusters = themes.length > 0 ? themes : [sprites];
  const loose = themes.length > 0 ? sprites.filter((sprite) => !hasCluster(sprite)) : [];
  const parts = [
    ...clusters.map((members) => ({
      members,
      width: computeClusterWidth(members, clusters.length, capacity, margin),
      margin,
    })),
    ...loose.map((sprite) => ({ members: [sprite], width: capacity, margin: 1 })),
  ];
  const pieces: PackedCluster[] = [];
  for (const { members, width, margin } of parts) {
    const cluster = yield* layOutCluster(members, width, CLUSTER_ASPECT_RATIO);
    if (!cluster) return undefined;
    pieces.push({ ...cluster, margin });
  }
  return yield* packClusters(pieces, frame);
}

function sizeWords(words: CloudWord[], largest: number): SizedWord[] {
  const smallest = Math.max(MIN_SIZE, largest / 3.4);
  const roots = words.map(({ score }) => Math.sqrt(score));
  const least = Math.min(...roots);
  const spread = Math.max(...roots) - least;
  return words.map((word, rank) => {
    const byScore = spread > 0 ? (Math.sqrt(word.score) - least) / spread : 0.5;
    // Rank counts too, so that one runaway word does not make all the others small.
    const byRank = (1 - rank / words.length) ** 3;
    const step = Math.round(((byScore + byRank) / 2) * (SIZE_STEPS - 1));
    const size = Math.round(smallest * (largest / smallest) ** (step / (SIZE_STEPS - 1)));
    return { word, size, weight: step >= 3 ? 700 : step === 2 ? 600 : 500 };
  });
}

function sumAreas(boxes: Frame[]): number {
  return sum(boxes, ({ width, height }) => width * height) / DENSITY;
}

/** The narrowest share of a row in which the cluster is still wider than it is tall. */
function computeClusterWidth(
  sprites: Sprite[],
  clusterCount: number,
  width: number,
  margin: number,
): number {
  if (clusterCount === 1) return width;
  const needed = Math.max(
    Math.sqrt(sumAreas(sprites) * 1.3),
    ...sprites.map((sprite) => sprite.width + 8),
  );
  const half = Math.floor(width / 2 - margin);
  return needed <= half ? half : width;
}
