// The explorer's cloud, with its heading and its tools.

import { ArrowUp, ImageDown } from "lucide-preact";
import type { VNode } from "preact";
import type { CloudWord } from "../../../features/aggregations/cloud.ts";
import type { Overview } from "../../../features/aggregations/overview.ts";
import { addClause } from "../../../features/search/clauses.ts";
import { serializeRoute, type ViewProps } from "../../common/route.ts";
import { saveFile } from "../../common/save-file.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import { focusList } from "../../components/virtual-list.tsx";
import { formatCloudCaption } from "../results/captions.ts";
import { Cloud } from "./cloud.tsx";
import { renderCloudImage } from "./cloud-image.ts";

const DISPLAY_MODES = [
  { label: "Cloud", value: undefined },
  { label: "List", value: "list" },
];

/** On a narrow screen the cloud stands above the list, and must not push it far down. */
export const limitWordCount = (count: number): number => (innerWidth < 600 ? count / 2 : count);

interface Props extends ViewProps {
  overview: Overview;
  height: number;
}

export function CloudPanel({
  overview: { cloud, news, queryText },
  height,
  route,
  navigate,
}: Props): VNode {
  const caption = formatCloudCaption(queryText);
  const linkTo = ({ label }: CloudWord): string =>
    serializeRoute({ ...route, q: addClause(queryText, "topic", label) });
  const saveImage = async (): Promise<unknown> =>
    saveFile("wordtide-cloud.png", await renderCloudImage(cloud, `${caption} · Wordtide`));
  return (
    <section class="cloud-panel">
      <div class="row apart panel-head">
        <h2 class="caption">{caption}</h2>
        <div class="row tight">
          <SegmentedControl
            label="Show topics as"
            choices={DISPLAY_MODES}
            chosen={route.show}
            onChoose={(show) => navigate({ ...route, show })}
          />
          {cloud.length > 0 && (
            <ActionButton look="icon" label="Save the cloud as an image" work={saveImage}>
              <ImageDown size={16} aria-hidden="true" />
            </ActionButton>
          )}
        </div>
      </div>
      <button type="button" class="button unseen" onClick={focusList}>
        Skip to the list
      </button>
      {news.length > 0 && (
        <div class="row rising">
          <h3 class="caption with-icon">
            <ArrowUp size={14} strokeWidth={3} aria-hidden="true" />
            New or rising
          </h3>
          <ul class="tags" aria-label="New or rising">
            {news.map((word) => (
              <li key={word.key}>
                <a href={linkTo(word)} dir="auto">
                  {word.label}
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
      {cloud.length === 0 && <p class="quiet">These pages have no further topics.</p>}
      <Cloud
        subject={queryText}
        words={cloud}
        height={height}
        mayGrow
        asList={route.show === "list"}
        linkTo={linkTo}
      />
    </section>
  );
}
