// The cloud as a picture to keep or to send.

import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import { runTimeSliced } from "../../../platform/scheduling/time-slicing.ts";
import { layOutCloud } from "./cloud-layout.ts";
import { canReadCanvas, FONT } from "./cluster-layout.ts";
import { getWordColor } from "./topic-link.ts";

const FRAME = { width: 1000, height: 600 };
const MARGIN = 48;
const PIXELS_PER_POINT = 2;

/** A PNG in the color scheme that is on show. */
export async function renderCloudImage(words: CloudWord[], caption: string): Promise<Blob> {
  const layoutResult = canReadCanvas() && (await runTimeSliced(layOutCloud(words, FRAME, true)));
  if (!layoutResult) throw new Error("this browser does not let Wordtide draw the cloud.");
  const [width, height] = [FRAME.width + 2 * MARGIN, layoutResult.height + 2.5 * MARGIN];
  const canvas = new OffscreenCanvas(width * PIXELS_PER_POINT, height * PIXELS_PER_POINT);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
  context.fillStyle = resolveColor("var(--page)");
  context.fillRect(0, 0, width, height);
  context.textAlign = "center";
  const write = (text: string, x: number, y: number, font: string, cssColor: string): void => {
    context.font = `${font} ${FONT}`;
    context.fillStyle = resolveColor(cssColor);
    context.fillText(text, x, y, FRAME.width);
  };
  for (const { word, x, y, size, weight } of layoutResult.words)
    write(word.label, MARGIN + x, MARGIN + y, `${weight} ${size}px`, getWordColor(word, words));
  write(caption, width / 2, height - MARGIN * 0.7, "500 13px", "var(--quiet)");
  return canvas.convertToBlob();
}

/** A canvas knows nothing of the theme's variables. */
function resolveColor(cssColor: string): string {
  const sample = document.body.appendChild(document.createElement("span"));
  sample.style.color = cssColor;
  const { color } = getComputedStyle(sample);
  sample.remove();
  return color;
}
