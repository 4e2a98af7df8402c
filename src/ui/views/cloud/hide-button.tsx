import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";

type Hide = (word: CloudWord) => void;

/** For the pointer. The keyboard has Delete, which spares it a second tab stop for every word. */
export function HideButton({ word, onHide }: { word: CloudWord; onHide: Hide }): VNode {
  return (
    <button
      type="button"
      class="hide-word"
      tabIndex={-1}
      aria-label={`Hide ${word.label}`}
      title="Hide this word"
      onClick={() => onHide(word)}
    >
      <X size={12} aria-hidden="true" />
    </button>
  );
}
