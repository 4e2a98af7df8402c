import { Search } from "lucide-preact";
import type { VNode } from "preact";
import type { ViewProps } from "../common/route.ts";

/** Looks through the view that it stands in, and not through the saved pages. */
export function FilterInput({ label, route, navigate }: ViewProps & { label: string }): VNode {
  return (
    <label class="search-box find-box">
      <Search size={16} aria-hidden="true" />
      <input
        type="search"
        name="find"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        value={route.find ?? ""}
        onInput={({ currentTarget }) =>
          navigate({ ...route, find: currentTarget.value }, route.find ? "replace" : "push")
        }
      />
    </label>
  );
}
