import type { VNode } from "preact";
import type { SnippetFragment } from "../../../features/search/snippet.ts";

export function Highlighted({ parts }: { parts: SnippetFragment[] }): VNode {
  return (
    <>
      {parts.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text))}
    </>
  );
}
