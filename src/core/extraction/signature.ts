// The frame of a page, without what its author wrote into it. `core/templates/signature.ts` reads it.

import {
  type DomSnapshot,
  getRangeLength,
  type SnapshotElement,
} from "../document/dom-snapshot.ts";
import { MAX_SIGNATURE_NAME_LENGTH, MAX_SIGNATURE_PATHS } from "../document/limits.ts";
import { STRUCTURAL_TAGS } from "../document/tags.ts";
import { parseWordSet } from "../text/char-class.ts";
import { type Coroutine, forEachYielding } from "../time/coroutine.ts";

interface Path {
  label: string;
  children: Map<string, Path>;
  /** How often the way to it leaves the bulk of the text. Wrappers cost nothing, however many. */
  turns: number;
}

const MAX_BRANCH_DEPTH = 2;
/** With no class or id, these are the author's and not the template's. */
const PROSE_TAGS = parseWordSet(
  "p pre blockquote ul ol table dl figure hr h2 h3 h4 h5 h6 center details",
);
/** Later classes mostly mark state, and digits tell one post from another. */
const FIRST_NAME = new RegExp(`^[a-zA-Z_-]{0,${MAX_SIGNATURE_NAME_LENGTH}}`);

export function* computeSignature({ boxes }: DomSnapshot): Coroutine<string> {
  const root: Path = { label: "", children: new Map(), turns: 0 };
  const all: Path[] = [];
  const top: [Path, turns: number] = [root, 0];
  const places = new Array<typeof top | undefined>(boxes.length);
  const place = (box: SnapshotElement): void => {
    const above = box.parent ? places[box.parent.index] : top;
    if (!above) return;
    if (!STRUCTURAL_TAGS.has(box.tag)) {
      places[box.index] = above;
      return;
    }
    const isBulk = !box.parent || getRangeLength(box) * 2 >= getRangeLength(box.parent);
    const turns = above[1] + Number(!isBulk);
    if (turns > MAX_BRANCH_DEPTH) return;
    const name = box.parent && box.names && FIRST_NAME.exec(box.names)?.[0];
    if (!name && PROSE_TAGS.has(box.tag)) return;
    const label = name ? `${box.tag}.${name}` : box.tag;
    const path = above[0].children.get(label) ?? { label, children: new Map(), turns };
    if (!above[0].children.has(label)) all.push(path);
    above[0].children.set(label, path);
    places[box.index] = [path, turns];
  };
  yield* forEachYielding(boxes, place, 1024);

  const retained = new Set(all.sort((a, b) => a.turns - b.turns).slice(0, MAX_SIGNATURE_PATHS));
  const write = ({ children }: Path, depth: number): string[] =>
    [...children.values()]
      .filter((child) => retained.has(child))
      .flatMap((child) => [`${depth}:${child.label}`, ...write(child, depth + 1)]);
  return write(root, 0).join(" ");
}
