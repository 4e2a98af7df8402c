import { Search, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Clause,
  joinClauses,
  removeClauses,
  splitClauses,
} from "../../../features/search/clauses.ts";
import { focusList } from "../../components/virtual-list.tsx";
import { type Chip, createChips } from "./chips.ts";
import "./search-box.css";

interface Props {
  query: string;
  /** `isTyping` changes follow one another too fast to be steps for Back. */
  onChange(query: string, isTyping: boolean): void;
  takesFocus: boolean;
  hasRangeButtons: boolean;
  /** Typing searches all time: the range on show is only a default, not the user's choice. */
  dropsRange?: boolean;
}

interface Draft {
  /** The query that this typing made. Any other came from outside, and replaces the draft. */
  query: string;
  filters: Clause[];
  text: string;
}

function createDraft(query: string): Draft {
  const filters = splitClauses(query).filter(({ field, value }) => field && value);
  const text = removeClauses(query, ({ field, value }) => Boolean(field && value));
  return { query, filters, text };
}

/** Filters show as chips, but only once they are finished: not while `site:` is being typed. */
export function SearchBox({
  query,
  onChange,
  takesFocus,
  hasRangeButtons,
  dropsRange,
}: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<Draft>();
  const { filters, text } = typed?.query === query ? typed : createDraft(query);
  const chips = createChips(filters, hasRangeButtons);
  useLayoutEffect(() => {
    // A word or button that changes the query is gone a moment later; the time controls stay.
    if (takesFocus && !document.activeElement?.closest(".pill, .time-bar"))
      input.current?.focus({ preventScroll: true });
  }, [takesFocus, query]);
  useEffect(() => {
    const onSlash = (event: KeyboardEvent): void => {
      if (event.key !== "/" || document.activeElement?.matches("input, textarea, select")) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", onSlash);
    return () => removeEventListener("keydown", onSlash);
  }, []);

  const change = (filters: Clause[], text: string, isTyping: boolean): void => {
    const next = `${joinClauses(filters)} ${text}`.trim();
    setTyped({ query: next, filters, text });
    onChange(next, isTyping);
  };
  const remove = (chip: Chip): void => {
    change(
      filters.filter((clause) => !chip.clauses.includes(clause)),
      text,
      false,
    );
    input.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, isComposing, repeat } = event;
    if (key === "ArrowDown" && !isComposing && focusList()) event.preventDefault();
    const lastChip = chips.at(-1);
    if (key === "Backspace" && text === "" && lastChip && !repeat) remove(lastChip);
    if (key === "Enter" && !isComposing) setTyped(undefined);
  };

  return (
    <search class="search-box">
      <Search size={16} aria-hidden="true" />
      {chips.map((chip) => (
        <button
          key={joinClauses(chip.clauses)}
          type="button"
          class="chip"
          aria-label={`Remove ${chip.label}`}
          onClick={() => remove(chip)}
        >
          <bdi>{chip.label}</bdi>
          <X size={12} strokeWidth={3} aria-hidden="true" />
        </button>
      ))}
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label="Search what you have read"
        placeholder="Search what you have read"
        aria-keyshortcuts="/"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) =>
          change(
            dropsRange ? chips.flatMap(({ clauses }) => clauses) : filters,
            currentTarget.value,
            true,
          )
        }
        onKeyDown={onKeyDown}
      />
    </search>
  );
}
