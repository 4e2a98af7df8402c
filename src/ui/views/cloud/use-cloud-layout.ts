import { useLayoutEffect, useState } from "preact/hooks";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import { runTimeSliced } from "../../../platform/scheduling/time-slicing.ts";
import { layOutCloud } from "./cloud-layout.ts";
import { canReadCanvas, FONT } from "./cluster-layout.ts";
import type { CloudLayoutResult, Frame } from "./pack-clusters.ts";

interface Layout {
  /** While busy, the previous one. "none" if the words cannot be drawn. */
  layoutResult: CloudLayoutResult | "none" | undefined;
  isBusy: boolean;
}

/** Lays out in slices, and gives up when the words change. A frame of no width takes no picture. */
export function useCloudLayout(words: CloudWord[], frame: Frame, mayGrow: boolean): Layout {
  const layoutKey = JSON.stringify([words, frame, useFontLoads()]);
  const [made, setMade] = useState<{ of: string; layoutResult: CloudLayoutResult | "none" }>();
  useLayoutEffect(() => {
    if (frame.width === 0) return;
    if (!canReadCanvas()) return setMade({ of: layoutKey, layoutResult: "none" });
    const controller = new AbortController();
    const show = (layoutResult: CloudLayoutResult | undefined): void =>
      setMade({ of: layoutKey, layoutResult: layoutResult ?? "none" });
    runTimeSliced(layOutCloud(words, frame, mayGrow), controller.signal).then(show, (error) => {
      if (controller.signal.aborted) return;
      reportError(error);
      show(undefined);
    });
    return () => controller.abort();
  }, [layoutKey]);
  return { layoutResult: made?.layoutResult, isBusy: frame.width > 0 && made?.of !== layoutKey };
}

/** Words in another script bring in another part of the font, with other shapes. */
function useFontLoads(): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const onLoad = (): void => setCount((before) => before + 1);
    document.fonts.addEventListener("loadingdone", onLoad);
    return () => document.fonts.removeEventListener("loadingdone", onLoad);
  }, []);
  return count;
}

/** Layout measures glyphs, so the first cloud should wait for its font. */
export function loadCloudFont(): Promise<unknown> {
  return document.fonts.load(`16px ${FONT}`);
}
