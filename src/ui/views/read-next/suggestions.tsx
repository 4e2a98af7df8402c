import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatDisplayUrl } from "../../../core/urls/display-url.ts";
import { getSite } from "../../../core/urls/site.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { Suggestion } from "../../../features/recommendations/recommend-links.ts";
import { parseQuery } from "../../../features/search/query.ts";
import { createHighlighter } from "../../../features/search/snippet.ts";
import type { Icons } from "../../../storage/db/favicons.ts";
import type { CrawlResult } from "../../../storage/db/schema.ts";
import { moveFocusAfterRemoval } from "../../common/focus.ts";
import { ActionButton } from "../../components/action-button.tsx";
import { getDisplayTitle, getSavedTextUrl } from "../../components/page-link.tsx";
import { SiteIcon, useIcons } from "../../components/site-icon.tsx";
import type { Remove } from "../../components/use-removal.tsx";
import { useShowMore } from "../../hooks/use-show-more.tsx";
import { Highlighted } from "../results/highlighted.tsx";
import { getLinkTitle } from "./link-title.ts";

interface ListProps {
  onDismiss: Remove;
}

export function Links({
  links,
  query,
  onDismiss,
}: ListProps & { links: Suggestion[]; query: string }): VNode {
  const icons = useIcons(links.map(({ link }) => getSite(link.url)));
  const mark = createHighlighter(parseQuery(query), undefined);
  return (
    <>
      <h3 class="caption list-caption">Links on pages that you read</h3>
      <ol class="page-list" aria-label="Read next">
        {links.map(({ link, from }) => (
          <Item
            key={link.url}
            url={link.url}
            title={getLinkTitle(link)}
            icons={icons}
            onDismiss={onDismiss}
          >
            {link.around && (
              <p class="passage" dir="auto">
                <Highlighted parts={mark(link.around)} />
              </p>
            )}
            <p class="quiet origin">
              From{" "}
              <a href={getSavedTextUrl(from, link.text)} dir="auto">
                {getDisplayTitle(from)}
              </a>
            </p>
          </Item>
        ))}
      </ol>
    </>
  );
}

export function CrawlResults({ finds, onDismiss }: ListProps & { finds: CrawlResult[] }): VNode {
  const [shown, more] = useShowMore(finds, 20);
  const icons = useIcons(shown.map(({ site }) => site));
  return (
    <>
      <div class="row apart list-caption">
        <h3 class="caption">Found by following a topic</h3>
        <ActionButton
          look="pill"
          work={() =>
            sendMessage(
              "deleteCrawlResults",
              finds.map(({ key }) => key),
            )
          }
        >
          Clear
        </ActionButton>
      </div>
      <ol class="page-list" aria-label="Found">
        {shown.map((crawlResult) => (
          <Item
            key={crawlResult.url}
            url={crawlResult.url}
            title={crawlResult.title || formatDisplayUrl(crawlResult.url)}
            find={crawlResult}
            icons={icons}
            onDismiss={onDismiss}
          >
            <p class="passage" dir="auto">
              <Highlighted
                parts={createHighlighter(
                  parseQuery(crawlResult.topic),
                  undefined,
                )(crawlResult.passage)}
              />
            </p>
          </Item>
        ))}
      </ol>
      {more}
    </>
  );
}

interface ItemProps extends ListProps {
  url: string;
  title: string;
  /** Dismissing erases it, so an undo stores it anew. */
  find?: CrawlResult;
  icons: Icons;
  children: ComponentChildren;
}

function Item({ url, title, find, icons, onDismiss, children }: ItemProps): VNode {
  const setRemoved = async (isDismissed: boolean): Promise<void> => {
    await sendMessage("setDismissed", { url, isDismissed });
    if (find && !isDismissed) await sendMessage("saveCrawlResult", find);
  };
  return (
    <li>
      <a href={url} target="_blank" rel="noreferrer" dir="auto">
        {title}
      </a>
      <p class="quiet facts target">
        <SiteIcon site={getSite(url)} icons={icons} />
        {formatDisplayUrl(url)}
      </p>
      {children}
      <div class="page-tools steady">
        <ActionButton
          look="icon"
          label={`Dismiss ${title}`}
          work={() => moveFocusAfterRemoval(() => onDismiss({ name: title, setRemoved }))}
        >
          <X size={16} aria-hidden="true" />
        </ActionButton>
      </div>
    </li>
  );
}
