/** Runs a command, and ends with the cause in one line if it fails. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error && !process.env.DEBUG ? error.message : error);
    process.exit(1);
  }
}

type CorpusTask = (corpus: string) => Promise<void>;

/** Runs the task that the command line names, on the corpus that `CORPUS` names. */
export async function runCorpusTask(
  command: string,
  tasks: Record<string, { packs: string; load(): Promise<{ run: CorpusTask }> }>,
): Promise<void> {
  const name = process.argv[2] ?? "";
  const task = Object.hasOwn(tasks, name) ? tasks[name] : undefined;
  if (!task) throw new Error(`Usage: npm run ${command} -- ${Object.keys(tasks).join("|")}`);
  if (!process.env.CORPUS) {
    throw new Error(
      `Set CORPUS to a folder with these packs, as NAME.jsonl.br: ${task.packs}. docs/benchmarks.md describes them.`,
    );
  }
  await (await task.load()).run(process.env.CORPUS);
}
