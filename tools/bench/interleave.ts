/** What each run yields. They take turns, so that a busy moment of the machine falls on all alike. */
export async function interleaveRuns<Lap>(runs: AsyncGenerator<Lap>[]): Promise<Lap[][]> {
  const measurements = runs.map((): Lap[] => []);
  for (;;) {
    let isOver = true;
    for (const [index, run] of runs.entries()) {
      const { done, value } = await run.next();
      if (!done) measurements[index]?.push(value);
      isOver &&= done === true;
    }
    if (isOver) return measurements;
  }
}
