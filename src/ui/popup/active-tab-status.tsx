import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  checkCapturePolicy,
  FOREVER,
  isPaused,
  type Policy,
} from "../../core/privacy/capture-policy.ts";
import { createAllowRule, createPageRule, type Rule } from "../../core/privacy/rules.ts";
import { HOUR_MS } from "../../core/time/days.ts";
import { isWebUrl } from "../../core/urls/normalize.ts";
import { getSite } from "../../core/urls/site.ts";
import { sendToTab } from "../../features/ingest/tab-messages.ts";
import { sendMessage } from "../../features/messages/send.ts";
import { runReadTransaction } from "../../storage/db/database.ts";
import { findPage, findPageIdsByRules, readPages } from "../../storage/db/pages.ts";
import type { Page, Transaction } from "../../storage/db/schema.ts";
import { readPolicy } from "../../storage/db/settings.ts";
import { ActionButton } from "../components/action-button.tsx";
import { getDisplayTitle } from "../components/page-link.tsx";
import { useLiveQuery } from "../hooks/use-live-query.ts";
import { ForgetOffer } from "../views/deletion/forget-offer.tsx";
import { getPageStatus, isDenialLifted } from "./page-status.ts";
import type { ActiveTab } from "./use-active-tab.ts";

async function readTabPage(
  tx: Transaction,
  url: string,
  pageId: number,
): Promise<Page | undefined> {
  const [page] = await readPages(tx, [pageId]);
  return page ?? (isWebUrl(url) ? findPage(tx, url) : undefined);
}

export function ActiveTabStatus({ tab }: { tab: ActiveTab | undefined }): VNode {
  const { url = "", report } = tab ?? {};
  const pageId = report && "pageId" in report ? report.pageId : 0;
  const live = useLiveQuery(
    (tx) => Promise.all([readPolicy(tx), readTabPage(tx, url, pageId)]),
    [url, pageId],
  );
  const [offered, setOffered] = useState<number[]>([]);
  const isStale =
    live.value !== undefined && !live.isLoading && isDenialLifted(report, url, ...live.value);
  useEffect(() => {
    if (tab && isStale) sendToTab(tab.id, "recapture");
  }, [isStale]);
  if (!tab || !live.value || live.isLoading) return <footer class="this-page" />;

  const [policy, page] = live.value;
  const denial = checkCapturePolicy(url, policy);
  const { isSaved, headline, detail, overruledBy } = getPageStatus({
    denial,
    report,
    page,
    policy,
  });
  const ruleForSite = (): Rule => ({ kind: "site", pattern: getSite(url) });
  const ignoreSite = async (): Promise<void> => {
    await sendMessage("addRules", [ruleForSite()]);
    setOffered(await runReadTransaction((tx) => findPageIdsByRules(tx, [ruleForSite()])));
  };
  const admit = (rule: Rule): Promise<unknown> =>
    sendMessage("addRules", [{ ...rule, effect: overruledBy }]);
  const removeRule = async (pattern: string): Promise<void> => {
    await sendMessage("removeRule", pattern);
    // The tab knows nothing of a rule that came after its page was saved, nor that the page was then forgotten.
    if (!page && report && ("pageId" in report || report.reason === "forgotten"))
      await sendToTab(tab.id, "again");
  };
  // The notice above has the answers for the whole host.
  const isAwaitingAnswer =
    report !== undefined && "reason" in report && report.reason === "signed-in";
  const anyway = overruledBy === "trust" ? " anyway" : "";

  return (
    <footer class="this-page">
      <p class={isSaved ? "status saved" : "status"} role="status">
        {headline} {detail && <span class="quiet">· {detail}</span>}
      </p>
      {offered.length > 0 ? (
        <ForgetOffer
          pageIds={offered}
          source="from this site"
          label={getSite(url)}
          sites={[getSite(url)]}
          onClose={() => setOffered([])}
        />
      ) : (
        <div class="row">
          {page?.changing && (
            <ActionButton work={() => sendMessage("alwaysKeep", page.id)}>Always keep</ActionButton>
          )}
          {page && (
            <ActionButton
              work={() =>
                sendMessage("forget", { pageIds: [page.id], label: getDisplayTitle(page) })
              }
            >
              Forget page
            </ActionButton>
          )}
          {overruledBy && (
            <>
              <ActionButton work={() => admit(createPageRule(url))}>
                Save this page{anyway}
              </ActionButton>
              {!isAwaitingAnswer && (
                <ActionButton work={() => admit(createAllowRule(url, overruledBy))}>
                  Save this site{anyway}
                </ActionButton>
              )}
            </>
          )}
          {denial?.reason === "rule" && (
            <ActionButton work={() => removeRule(denial.pattern)}>Remove rule</ActionButton>
          )}
          {isWebUrl(url) && denial?.reason !== "rule" && !overruledBy && (
            <ActionButton work={ignoreSite}>Ignore site</ActionButton>
          )}
          <PauseButtons
            policy={policy}
            isCrowded={overruledBy !== undefined || page?.changing !== undefined}
          />
        </div>
      )}
    </footer>
  );
}

function PauseButtons({ policy, isCrowded }: { policy: Policy; isCrowded: boolean }): VNode {
  const pauseUntil = (pausedUntil: number): Promise<unknown> =>
    sendMessage("changeSettings", { pausedUntil });
  if (isPaused(policy)) return <ActionButton work={() => pauseUntil(0)}>Resume</ActionButton>;
  return (
    <>
      <ActionButton work={() => pauseUntil(FOREVER)}>Pause</ActionButton>
      {!isCrowded && (
        <ActionButton work={() => pauseUntil(Date.now() + HOUR_MS)}>Pause for an hour</ActionButton>
      )}
    </>
  );
}
