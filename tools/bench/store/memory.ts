import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "puppeteer-core";

/** The heap and array buffers, garbage included. */
async function measureUsedMegabytes(session: CDPSession): Promise<number> {
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

export function measurePeakMegabytes(
  session: CDPSession,
  callback: () => Promise<void>,
): Promise<number> {
  return samplePeak(callback(), () => sleep(25).then(() => measureUsedMegabytes(session)));
}

/** The most that each holds once its garbage is collected, which is done every few seconds. */
export function measureRetainedMegabytes(
  sessions: CDPSession[],
  callback: () => Promise<void>,
): Promise<number[]> {
  const done = callback();
  const collected = (session: CDPSession): Promise<number> =>
    session.send("HeapProfiler.collectGarbage").then(() => measureUsedMegabytes(session));
  const sample = async (session: CDPSession): Promise<number> => {
    await Promise.race([sleep(5000), done]);
    // Buffers are freed some time after the collection that finds them.
    return Math.min(await collected(session), await collected(session));
  };
  return Promise.all(sessions.map((session) => samplePeak(done, () => sample(session))));
}

async function samplePeak(work: Promise<void>, sample: () => Promise<number>): Promise<number> {
  let isWatching = true;
  const watch = async (): Promise<number> => {
    let peak = 0;
    while (isWatching) peak = Math.max(peak, await sample());
    return peak;
  };
  const stop = (): void => {
    isWatching = false;
  };
  return (await Promise.all([watch(), work.finally(stop)]))[0];
}
