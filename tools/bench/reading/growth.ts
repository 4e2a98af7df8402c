import { samplePages } from "../../../test/sites/index.ts";
import type { TimedCapture } from "../../harness/capture.inject.ts";
import type { PageHarness } from "../../harness/page-harness.ts";
import { quantile } from "../table.ts";

/** This many sample pages together have about the elements of a usual page. */
const TYPICAL_COPY_COUNT = 20;
const RUN_COUNT = 5;

/** How many times longer a page of ten times the usual size takes. Linear is 10 or less. */
export async function measureGrowth(harness: PageHarness, code: string): Promise<number> {
  const bodies = samplePages.map(({ html }) => `<div>${html.slice(html.indexOf("<body"))}</div>`);
  const getTime = async (copies: number): Promise<number> => {
    const html = Array.from({ length: copies }, (_, index) => bodies[index % bodies.length]).join(
      "",
    );
    await harness.load(`https://growth.test/${copies}`, html);
    const times: number[] = [];
    for (let run = 0; run < RUN_COUNT; run++)
      times.push((await harness.run<TimedCapture>(code)).milliseconds);
    return quantile(times, 0.5);
  };
  return (await getTime(TYPICAL_COPY_COUNT * 10)) / (await getTime(TYPICAL_COPY_COUNT));
}
