import type { VNode } from "preact";
import { type DiffEntry, diffBlocks } from "../../../core/change/block-diff.ts";
import { readRevisions } from "../../../storage/db/contents.ts";
import type { Page, Transaction } from "../../../storage/db/schema.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { useShowMore } from "../../hooks/use-show-more.tsx";

const OPERATION_LABELS = { kept: "Same", added: "New", removed: "Gone", edited: "Edited" };

async function readChanges(tx: Transaction, page: Page): Promise<DiffEntry[]> {
  const { early, saved, replacement } = await readRevisions(tx, page);
  // What is new is the reason for the entry, so it comes before what is gone.
  const diffEntries = replacement ? diffBlocks(early ?? saved, replacement) : [];
  return diffEntries.toSorted(
    (a, b) => Number(a.fate === "removed") - Number(b.fate === "removed"),
  );
}

export function WhatChanged({ page }: { page: Page }): VNode {
  const { value = [], error, isLoading } = useLiveQuery((tx) => readChanges(tx, page), [page.id]);
  const [shown, more] = useShowMore(value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach that
    <section class="what-changed" aria-label="What changed" aria-busy={isLoading} tabIndex={0}>
      <ol>
        {shown.map(({ text, fate }, index) => (
          <li key={index} class={fate}>
            <span class="fate">{OPERATION_LABELS[fate]}</span>
            <span dir="auto">{text}</span>
          </li>
        ))}
      </ol>
      {more}
      <ErrorMessage what="The versions could not be read" cause={error} />
    </section>
  );
}
