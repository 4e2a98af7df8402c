import type { VNode } from "preact";
import { hash52 } from "../../../core/ml/hash.ts";
import { createHostRule, type Rule } from "../../../core/privacy/rules.ts";
import { normalizeUrl } from "../../../core/urls/normalize.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import type { PendingPage } from "../../../features/status/pending-page-index.ts";
import { formatCount } from "../../common/format.ts";
import { ActionButton } from "../../components/action-button.tsx";

/** Each answer is a rule for the exact host, which the settings list and can remove. */
export function HostQuestion({ host, pages }: { host: string; pages: PendingPage[] }): VNode {
  const pageCount = new Set(pages.map(({ url }) => normalizeUrl(url).key)).size;
  const checkError = pages.find((page) => page.checkError)?.checkError;
  const addRule = (effect?: Rule["effect"]): Promise<unknown> =>
    sendMessage("addRules", [createHostRule(host, effect)]);
  const saveAll = async (): Promise<void> => {
    await sendMessage("dismissReviewOffer", hash52(host));
    await addRule("trust");
  };
  return (
    <>
      <p>
        <strong>You are signed in at {host}</strong>{" "}
        <span class="quiet">
          {checkError
            ? `Wordtide could not check which pages are public: ${checkError}.`
            : "Its pages may be private, so none is saved."}{" "}
          {formatCount(pageCount, "page")} {pageCount === 1 ? "is" : "are"} waiting in memory until
          the browser closes.
          {pages.some(({ followsEviction }) => followsEviction) && " Older ones did not fit."}
        </span>
      </p>
      <div class="row">
        {checkError ? (
          <ActionButton work={() => sendMessage("retryAnonymousChecks", host)}>
            Try again
          </ActionButton>
        ) : (
          <ActionButton look="primary" work={() => addRule("public")}>
            Save its public pages
          </ActionButton>
        )}
        <ActionButton work={saveAll}>Save all</ActionButton>
        <ActionButton work={() => addRule()}>Never</ActionButton>
      </div>
    </>
  );
}
