import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { getErrorMessage } from "../../core/text/error-message.ts";
import { toHealthError, writeHealthError } from "../../platform/browser/health.ts";
import {
  onWrite,
  runReadTransaction,
  type TransactionCallback,
} from "../../storage/db/database.ts";

export interface LiveQuery<Value> {
  /** While loading, the previous answer, so that nothing flickers. */
  value: Value | undefined;
  error: string | undefined;
  isLoading: boolean;
}

interface QueryResult<Value> {
  question: object;
  value?: Value;
  error?: string;
}

/** A read holds up writes, so during long work it may have only a small share of the time. */
const THROTTLE_FACTOR = 4;
const MAX_THROTTLE_MS = 2000;

async function throttleAfter(read: Promise<void>): Promise<void> {
  const start = performance.now();
  await read;
  const rest = Math.min(MAX_THROTTLE_MS, (performance.now() - start) * THROTTLE_FACTOR);
  await new Promise((resolve) => setTimeout(resolve, rest));
}

/**
 * Reads from the store, and again whenever the worker changes it or `inputs` change.
 * `finish` runs after the transaction, and so may wait for other things.
 */
export function useLiveQuery<Value>(
  read: TransactionCallback<Value>,
  inputs: (string | number)[] = [],
  finish?: (value: Value) => Promise<Value>,
): LiveQuery<Value> {
  // A new object each time, so that an earlier answer to the same inputs does not pass for fresh.
  const question = useMemo(() => ({}), [JSON.stringify(inputs)]);
  const [answer, setAnswer] = useState<QueryResult<Value>>();
  // One read at a time, so that the keys typed meanwhile cost one more and not one each.
  const queue = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let isCurrent = true;
    let isWaiting = true;
    let throttle: Promise<unknown> | undefined;
    const answerNow = async (): Promise<void> => {
      isWaiting = false;
      if (!isCurrent) return;
      const result = await runReadTransaction(read)
        .then(finish ?? ((value) => value))
        .then(
          (value) => ({ value }),
          (error) => {
            const healthError = toHealthError(error);
            // The worker takes it from there to the icon.
            if (healthError) writeHealthError(healthError);
            return { error: getErrorMessage(error) };
          },
        );
      // The end of a read and the drawing of its answer would otherwise be one long task.
      await scheduler.postTask(() => isCurrent && setAnswer({ question, ...result }));
    };
    // A burst of writes costs one more read, not one each.
    const refresh = async (): Promise<void> => {
      if (isWaiting) return;
      isWaiting = true;
      await throttle;
      queue.current = queue.current.then(answerNow);
      throttle = throttleAfter(queue.current);
    };
    queue.current = queue.current.then(answerNow);
    const stop = onWrite(refresh);
    return () => {
      isCurrent = false;
      stop();
    };
  }, [question]);
  return { value: answer?.value, error: answer?.error, isLoading: answer?.question !== question };
}
