// Gathers text into blocks, folding white space as the browser does.

import type { SnapshotBlock, SnapshotElement } from "../../core/document/dom-snapshot.ts";
import { hasCase, isDigit } from "../../core/text/char-class.ts";

export interface TextContext {
  box: SnapshotElement;
  blockBox: SnapshotElement;
  inLink: boolean;
  isPreformatted: boolean;
}

/** In the scripts that put spaces between words. */
export function isWordCharacter(character: string): boolean {
  return isDigit(character) || hasCase(character);
}

export class TextBuilder {
  readonly blocks: SnapshotBlock[] = [];
  text = "";
  private open: SnapshotBlock | undefined;
  private gap: "" | " " | "\n" = "";
  private lastCharacter = "";

  endBlock(): void {
    this.open = undefined;
  }

  addSpace(): void {
    this.gap ||= " ";
  }

  /** Two line breaks in a row are a paragraph break. */
  addLineBreak(): void {
    if (this.gap === "\n") this.endBlock();
    this.gap = "\n";
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** Whether more letters would continue the last word. */
  get isInWord(): boolean {
    return this.open !== undefined && this.gap === "" && isWordCharacter(this.lastCharacter);
  }

  add(raw: string, context: TextContext): void {
    const unindented = raw.trimStart();
    const trimmed = unindented.trimEnd();
    this.addGap(raw.slice(0, raw.length - unindented.length), context);
    if (trimmed === "") return;

    if (this.open) {
      this.text += this.gap;
    } else {
      if (this.text !== "") this.text += "\n\n";
      const start = this.text.length;
      this.open = {
        start,
        end: start,
        box: context.blockBox,
        firstBox: context.box,
        linkLength: 0,
      };
      this.blocks.push(this.open);
    }
    // Blank lines part blocks, so none may stay inside one.
    const words = context.isPreformatted
      ? trimmed.replace(/\n\s*\n/g, "\n")
      : trimmed.replace(/\s{2,}|[^\S ]/g, " ");
    this.text += words;
    this.open.end = this.text.length;
    if (context.inLink) this.open.linkLength += words.length;
    this.lastCharacter = trimmed.charAt(trimmed.length - 1);
    this.gap = "";
    this.addGap(unindented.slice(trimmed.length), context);
  }

  private addGap(whiteSpace: string, { isPreformatted }: TextContext): void {
    if (isPreformatted && whiteSpace.includes("\n")) this.gap = "\n";
    else if (whiteSpace !== "") this.addSpace();
  }
}
