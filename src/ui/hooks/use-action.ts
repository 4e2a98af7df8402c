import { useState } from "preact/hooks";
import { getErrorMessage } from "../../core/text/error-message.ts";

interface Action {
  run(callback: () => Promise<unknown>): Promise<void>;
  error: string | undefined;
}

/** Runs changes for a component, and keeps a failure for it to show. */
export function useAction(): Action {
  const [error, setError] = useState<string>();
  const run = async (callback: () => Promise<unknown>): Promise<void> => {
    setError(undefined);
    await callback().catch((failure) => setError(getErrorMessage(failure)));
  };
  return { run, error };
}
