import type { ComponentChildren, VNode } from "preact";
import { useAction } from "../hooks/use-action.ts";
import { ErrorMessage } from "./error-message.tsx";

const CLASSES = {
  plain: "button",
  primary: "button primary",
  danger: "button primary danger",
  pill: "pill",
  icon: "icon",
};

export interface ButtonProps {
  look?: keyof typeof CLASSES;
  /** The accessible name, where the text needs its surroundings or is an icon. */
  label?: string;
  children: ComponentChildren;
}

/** A button that shows beside itself why its work failed. */
export function ActionButton({
  work,
  look = "plain",
  label,
  children,
}: ButtonProps & { work(): Promise<unknown> }): VNode {
  const { run, error } = useAction();
  return (
    <>
      <button
        type="button"
        class={CLASSES[look]}
        aria-label={label}
        title={look === "icon" ? label : undefined}
        // The second of a double click would hit whatever has moved under the pointer.
        onClick={({ detail }) => detail < 2 && run(work)}
      >
        {children}
      </button>
      <ErrorMessage what="That did not work" cause={error} />
    </>
  );
}
