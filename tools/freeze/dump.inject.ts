// Runs in a page of the extension.

import { createBackup } from "../../src/features/transfer/backup/write.ts";
import { dumpDatabase } from "./dump.ts";

/** The database, and its backup in base 64. */
export async function probe(): Promise<string[]> {
  const backup = await createBackup(() => undefined);
  return [
    await dumpDatabase(),
    btoa(Array.from(await backup.bytes(), (byte) => String.fromCharCode(byte)).join("")),
  ];
}
