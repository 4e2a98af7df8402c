// Taking something off a list or a cloud, with a notice that offers it back.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../hooks/use-action.ts";
import { ErrorMessage } from "./error-message.tsx";

export interface Removable {
  name: string;
  setRemoved(isRemoved: boolean): Promise<unknown>;
}

export type Remove = (item: Removable) => Promise<void>;

interface Options {
  outcome: "hidden" | "dismissed";
  /** For where nothing else is left to hold the focus. */
  takesFocus?: boolean;
}

export function useRemoval({ outcome, takesFocus }: Options): { remove: Remove; notice: VNode } {
  const [removed, setRemoved] = useState<Removable>();
  const { run, error } = useAction();
  const undoButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) undoButton.current?.focus({ preventScroll: true });
  }, [removed]);

  const change = (item: Removable, isRemoved: boolean): Promise<void> =>
    run(async () => {
      await item.setRemoved(isRemoved);
      setRemoved(isRemoved ? item : undefined);
    });
  const notice = (
    <div class="removal row" role="status">
      {removed && (
        <>
          <p>
            “<bdi>{removed.name}</bdi>” is {outcome}.
          </p>
          <button
            ref={undoButton}
            type="button"
            class="button"
            onClick={() => change(removed, false)}
          >
            Undo
          </button>
        </>
      )}
      <ErrorMessage what="The change was not saved" cause={error} />
    </div>
  );
  return { remove: (item) => change(item, true), notice };
}
