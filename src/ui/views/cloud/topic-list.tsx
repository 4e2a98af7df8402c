import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { formatCount } from "../../common/format.ts";
import { HideButton } from "./hide-button.tsx";
import { getLinkProps, getWordColor, type TopicsProps } from "./topic-link.ts";

/** The cloud's twin: the same links in the same order, with their counts on show. */
export function TopicList(topics: TopicsProps): VNode {
  const { words, onHide } = topics;
  const most = Math.max(...words.map(({ pageCount }) => pageCount));
  return (
    <ol class="topic-list" title="The most telling first">
      {words.map((word) => (
        <li key={word.key} style={{ "--share": `${(word.pageCount / most) * 100}%` }}>
          <a
            {...getLinkProps(word, topics)}
            dir="auto"
            style={{ color: getWordColor(word, words) }}
          >
            {word.label}
          </a>
          {word.isTrending && <ArrowUp size={14} role="img" aria-label="rising" />}
          <span class="quiet">{formatCount(word.pageCount, "page")}</span>
          <HideButton word={word} onHide={onHide} />
        </li>
      ))}
    </ol>
  );
}
