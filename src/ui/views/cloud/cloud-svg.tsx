// A laid-out cloud as SVG links.

import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FONT, type PlacedWord } from "./cluster-layout.ts";
import { HideButton } from "./hide-button.tsx";
import type { CloudLayoutResult } from "./pack-clusters.ts";
import { describeWord, getLinkProps, getWordColor, type TopicsProps } from "./topic-link.ts";

/** Of the font size. */
const ARROW_SIZE = 0.75;
const HIDE_BUTTON_SIZE = 18;

export function CloudSvg({
  layoutResult,
  ...topics
}: TopicsProps & { layoutResult: CloudLayoutResult }): VNode {
  const [hoveredKey, setHoveredKey] = useState<string>();
  const [focusedKey, setFocusedKey] = useState<string>();
  const pointed = layoutResult.words.find(({ word }) => word.key === (hoveredKey ?? focusedKey));
  return (
    <>
      <svg
        role="presentation"
        width="100%"
        height={layoutResult.height}
        font-family={FONT}
        text-anchor="middle"
      >
        {layoutResult.words.map((placed) => {
          const { word, x, y, size, width } = placed;
          return (
            <g
              key={word.key}
              class="cloud-word"
              style={{ color: getWordColor(word, topics.words) }}
              onPointerEnter={() => setHoveredKey(word.key)}
              onPointerLeave={() => setHoveredKey(undefined)}
            >
              <a
                {...getLinkProps(word, topics)}
                onFocusIn={() => setFocusedKey(word.key)}
                onFocusOut={() => setFocusedKey(undefined)}
              >
                <WordText {...placed} />
              </a>
              {word.key === hoveredKey && (
                <foreignObject
                  x={x + width / 2 - size * 0.4 - 5}
                  y={y - size * 0.7 - HIDE_BUTTON_SIZE / 2}
                  width={HIDE_BUTTON_SIZE}
                  height={HIDE_BUTTON_SIZE}
                >
                  <HideButton word={word} onHide={topics.onHide} />
                </foreignObject>
              )}
            </g>
          );
        })}
      </svg>
      {pointed && (
        <span
          class="count-tip"
          aria-hidden="true"
          style={{ left: `${pointed.x}px`, top: `${pointed.y + pointed.size * 0.3}px` }}
        >
          {describeWord(pointed.word)}
          {hoveredKey === undefined && " · Delete hides it"}
        </span>
      )}
    </>
  );
}

function WordText({ word, x, y, size, weight, width }: PlacedWord): VNode {
  const arrow = word.isTrending ? size * ARROW_SIZE : 0;
  return (
    <>
      <text x={x - arrow / 2} y={y} font-size={size} font-weight={weight}>
        {word.label}
      </text>
      {/* The pointer must not lose the word on its way to the button. */}
      <rect
        x={x - width / 2 + size / 4}
        y={y - size * 0.8}
        width={width - size / 2}
        height={size}
        fill="transparent"
      />
      {word.isTrending && (
        <ArrowUp
          x={x + width / 2 - arrow - size * 0.3}
          y={y - arrow}
          size={arrow}
          strokeWidth={3.5}
          aria-hidden="true"
        />
      )}
    </>
  );
}
