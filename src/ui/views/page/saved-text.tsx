import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DiffBlock } from "../../../core/change/block-diff.ts";
import { splitBlocks } from "../../../core/text/blocks.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { createHighlighter } from "../../../features/search/snippet.ts";
import type { Page } from "../../../storage/db/schema.ts";
import { formatDay } from "../../common/format.ts";
import { Highlighted } from "../results/highlighted.tsx";

const HEADING_LENGTH = 80;
const PARAGRAPH_LENGTH = 120;

/** The saved text has no markup, so a heading is known by its place: a short line over a paragraph. */
function isHeading(block: string, previous = "", next = ""): boolean {
  const isLabel = (text: string): boolean =>
    text.length < HEADING_LENGTH && !/[.,;:。…]$|\n/.test(text);
  return (
    isLabel(block) && next.length > PARAGRAPH_LENGTH && (previous === "" || !isLabel(previous))
  );
}

const isCode = (block: string): boolean => /\n(\t| {2})|[{};]\n/.test(block);

interface Props {
  page: Page;
  pieces: DiffBlock[];
  /** Its words are marked. */
  query: string;
}

export function SavedText({ page, pieces: all, query }: Props): VNode {
  return useMemo(() => {
    const pieces = all[0]?.text === page.title ? all.slice(1) : all;
    const mark = createHighlighter(parseQuery(query), page.family);
    const getBlock = (block: string, index: number, Tag: "h3" | "p" = "p"): VNode => {
      const Element = isCode(block) ? "pre" : Tag;
      return (
        <Element key={index} dir="auto">
          <Highlighted parts={mark(block)} />
        </Element>
      );
    };
    return (
      <div class="saved-text">
        {pieces.length === 0 && <p class="quiet">No text of this page is saved.</p>}
        {pieces.map(({ text, post }, index) =>
          post ? (
            <div key={index} class="post">
              <p class="quiet">
                <bdi>{post.user}</bdi> {post.day && formatDay(new Date(`${post.day}T00:00`))}
              </p>
              {splitBlocks(text).map((block, blockIndex) => getBlock(block, blockIndex))}
            </div>
          ) : (
            getBlock(
              text,
              index,
              isHeading(text, pieces[index - 1]?.text, pieces[index + 1]?.text) ? "h3" : "p",
            )
          ),
        )}
      </div>
    );
  }, [page.bytes, page.title, query]);
}
