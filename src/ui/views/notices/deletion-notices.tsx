// The undo after forgetting, and the questions that the browser's history has left open.

import { sort } from "d3-array";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { sendMessage } from "../../../features/messages/send.ts";
import {
  CONFIRMATION_REASONS,
  type ConfirmationReason,
  type Tombstone,
} from "../../../storage/db/schema.ts";
import { isPurgeScheduled } from "../../../storage/db/tombstones.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { describeLoss } from "../deletion/confirmation.tsx";

const CONFIRMATION_PROMPTS: Record<ConfirmationReason, (pages: string) => string> = {
  cleared: (pages) =>
    `You cleared the browser’s history, so the last 85 days are erased here too. Older or restored visits to ${pages} are hidden until you choose.`,
  deleted: (pages) =>
    `You deleted ${pages} from the browser’s history. Wordtide has older or restored visits too, which are hidden until you choose.`,
  missing: (pages) =>
    `The browser’s history has lost recent visits to ${pages}, as when it is cleared on closing. They are hidden here until you choose.`,
  removed: (pages) =>
    `The browser’s history has lost ${pages}, deleted by you or expired. Wordtide still has all of it.`,
  retention: (pages) =>
    `Far more than usual is past “Keep what I read”: visits to ${pages}. Is this computer’s date right? They are hidden until you choose. Keeping them switches that limit off.`,
};

/** More would cover the view. Earlier ones appear as later ones are undone. */
const MAX_UNDO_NOTICES = 4;

const countCovered = (tombstones: Tombstone[]): number =>
  new Set(tombstones.flatMap(({ pageIds }) => [...pageIds])).size;

const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(":read-write");

export function UndoNotices({ veils }: { veils: Tombstone[] }): VNode | null {
  const undoable = sort(
    veils.filter(({ canUndo }) => canUndo),
    ({ eraseAt }) => eraseAt,
  ).slice(-MAX_UNDO_NOTICES);
  if (undoable.length === 0) return null;
  return (
    <div class="undo-stack">
      {undoable.map((tombstone) => (
        <UndoNotice
          key={tombstone.id}
          tombstone={tombstone}
          hasShortcut={tombstone === undoable.at(-1)}
        />
      ))}
    </div>
  );
}

function UndoNotice({
  tombstone,
  hasShortcut,
}: {
  tombstone: Tombstone;
  hasShortcut: boolean;
}): VNode {
  const { id, label, pageIds, hiddenIds } = tombstone;
  const { run, error } = useAction();
  const undo = (): Promise<void> => run(() => sendMessage("undoDeletion", id));
  useEffect(() => {
    if (!hasShortcut) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      const isUndoKey = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.repeat;
      if (!isUndoKey || isTextField(event.target)) return;
      event.preventDefault();
      undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [hasShortcut]);
  const loss = describeLoss({
    pageCount: hiddenIds.length,
    trimmedCount: pageIds.length - hiddenIds.length,
  });
  return (
    <div class="notice undo" role="status">
      <p>
        Forgot {loss}
        {label ? (
          <>
            : <bdi>{label}</bdi>
          </>
        ) : (
          "."
        )}
      </p>
      <button
        type="button"
        class="button"
        aria-label={`Undo forgetting ${label ?? loss}`}
        title={hasShortcut ? "Ctrl+Z" : undefined}
        aria-keyshortcuts={hasShortcut ? "Control+Z Meta+Z" : undefined}
        onClick={undo}
      >
        Undo
      </button>
      <ErrorMessage what="It was not undone" cause={error} />
    </div>
  );
}

export function ConfirmationNotices({ veils }: { veils: Tombstone[] }): VNode | null {
  // The count is not final until the last 85 days are gone.
  if (veils.some(({ onlyMirrored }) => onlyMirrored)) return null;
  const notices = CONFIRMATION_REASONS.map((question) => {
    const tombstones = veils.filter(
      (tombstone) => tombstone.question === question && !isPurgeScheduled(tombstone),
    );
    const size = countCovered(tombstones);
    const answer = (erases: boolean) => (): Promise<unknown> =>
      sendMessage("resolveConfirmation", { question, erases });
    return (
      size > 0 && (
        <div key={question} class="notice question" role="status">
          <p>{CONFIRMATION_PROMPTS[question](formatCount(size, "page"))}</p>
          <div class="row">
            <ActionButton work={answer(false)}>Keep them</ActionButton>
            <ActionButton work={answer(true)}>Erase them</ActionButton>
          </div>
        </div>
      )
    );
  });
  return <>{notices}</>;
}
