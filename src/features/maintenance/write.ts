// Every write, and the maintenance that it leaves to do.

import {
  type HealthError,
  readHealthError,
  toHealthError,
  writeHealthError,
} from "../../platform/browser/health.ts";
import { resetIdleTimer } from "../../platform/browser/keep-alive.ts";
import {
  reconnect,
  runReadTransaction,
  runWriteTransaction,
  type TransactionCallback,
} from "../../storage/db/database.ts";
import { updateBadge } from "../status/badge.ts";
import { needsMaintenance, runMaintenanceStep, withMaintenanceCheck } from "./maintenance.ts";

/** A write that succeeds shows that these have passed. */
const TRANSIENT_ERRORS: HealthError["kind"][] = ["disk-full", "connection", "newer"];

/** A health error may also have been noted before this worker started. */
let mayHaveHealthError = true;

/** A UI page may write a health error too. */
export function invalidateHealthCache(): void {
  mayHaveHealthError = true;
}

/** Answers as soon as the change is stored; the maintenance goes on behind it. */
export async function write<Result>(callback: TransactionCallback<Result>): Promise<Result> {
  const [result, isDue] = await runWriteTransaction((tx) => withMaintenanceCheck(tx, callback));
  if (mayHaveHealthError) clearHealthError(...TRANSIENT_ERRORS);
  if (isDue) runAndReportErrors(runMaintenance);
  return result;
}

export async function runMaintenance(): Promise<void> {
  await navigator.locks.request("maintenance", async () => {
    if (!(await runReadTransaction(needsMaintenance))) return;
    while (await runWriteTransaction(runMaintenanceStep)) await resetIdleTimer();
    await updateBadge();
  });
}

/** For work that nobody waits for: its failure shows on the icon. */
export function runAndReportErrors(callback: () => Promise<unknown>): Promise<unknown> {
  return callback().catch(async (error) => {
    if (!(await reportHealthError(error))) throw error;
  });
}

/** Returns whether it was a health error that the user is told of. */
export async function reportHealthError(error: unknown): Promise<boolean> {
  const healthError = toHealthError(error);
  if (!healthError) return false;
  if (healthError.kind === "connection") reconnect();
  mayHaveHealthError = true;
  await writeHealthError(healthError);
  return true;
}

export async function clearHealthError(...kinds: HealthError["kind"][]): Promise<void> {
  mayHaveHealthError = false;
  const healthError = await readHealthError();
  if (healthError && kinds.includes(healthError.kind)) await writeHealthError(undefined);
}
