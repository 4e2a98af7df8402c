import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { useRemoval } from "../../components/use-removal.tsx";
import { useSize } from "../../hooks/use-size.ts";
import { CloudSvg } from "./cloud-svg.tsx";
import { stabilizeColors } from "./stable-colors.ts";
import type { TopicsProps } from "./topic-link.ts";
import { TopicList } from "./topic-list.tsx";
import { useCloudLayout } from "./use-cloud-layout.ts";
import "./cloud.css";

interface Props extends Omit<TopicsProps, "onHide"> {
  /** What the words answer. While it stays the same, they stand still under the pointer. */
  subject: string;
  height: number;
  mayGrow?: boolean;
  asList?: boolean;
}

export function Cloud({ subject, height, mayGrow = false, asList, ...given }: Props): VNode {
  const { remove, notice } = useRemoval({ outcome: "hidden", takesFocus: true });
  const beforeHiding = useRef<CloudWord[]>([]);
  const [held, setHeld] = useState<Pick<Props, "subject" | "words">>();
  const isHeld = held?.subject === subject;
  const words = stabilizeColors(isHeld ? held.words : given.words, beforeHiding.current);
  const isEditing = useRef(false);
  const onHide = ({ label }: CloudWord): void => {
    beforeHiding.current = words;
    isEditing.current = true;
    setHeld(undefined);
    remove({
      name: label,
      setRemoved: (isHidden) => sendMessage("setTopicHidden", { label, isHidden }),
    });
  };
  const hold = (): void => {
    if (!isHeld && !isEditing.current) setHeld({ subject, words: given.words });
  };
  const release = (): void => {
    isEditing.current = false;
    setHeld(undefined);
  };
  // A click on a word leaves the pointer over the next cloud.
  useLayoutEffect(() => setHeld(held && { subject, words: given.words }), [subject]);

  const topics = { ...given, words, onHide };
  const frame = useRef<HTMLFieldSetElement>(null);
  const width = useSize(frame, "clientWidth");
  const { layoutResult, isBusy } = useCloudLayout(
    words,
    { width: asList ? 0 : width, height },
    mayGrow,
  );

  return (
    <fieldset
      ref={frame}
      class="cloud"
      aria-label="Topics"
      aria-busy={isBusy}
      onPointerMove={hold}
      onPointerLeave={release}
    >
      {asList || layoutResult === "none" ? (
        <TopicList {...topics} />
      ) : (
        layoutResult && <CloudSvg layoutResult={layoutResult} {...topics} />
      )}
      {notice}
    </fieldset>
  );
}
